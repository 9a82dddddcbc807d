<script setup lang="ts">
import { createFirstAdmin } from '@newsvane/shared/api/accounts';
import { computed, ref } from 'vue';
import { RouterLink, useRoute, useRouter } from 'vue-router';
import PairingGuide from '../browsers/PairingGuide.vue';
import { codeOfLink } from '../kit/link-code';
import PageHeader from '../kit/PageHeader.vue';
import { api, can, resumeSession } from '../kit/session';
import { useAction } from '../kit/use-action';
import { useQueryChoice } from '../kit/use-query';
import BrandStep from '../watches/BrandStep.vue';
import CredentialsForm, { type Credentials } from './CredentialsForm.vue';
import FrontPage from './FrontPage.vue';
import { t } from './messages';
import SiteChoice from './SiteChoice.vue';

const STEPS = ['admin', 'sites', 'brand', 'pair'] as const;

const route = useRoute();
const router = useRouter();
const code = computed(() => codeOfLink(route));
const laterStep = useQueryChoice('step', ['sites', 'brand', 'pair']);
const step = computed(() => (can('administer') ? laterStep.value : 'admin'));
const isPaired = ref(false);

const creating = useAction(
  async (credentials: Credentials) => {
    await api(createFirstAdmin, { body: { ...credentials, code: code.value ?? '' } });
    await router.replace('/setup');
    await resumeSession();
  },
  { inline: true, explain: { 'bad-code': () => t('badSetupLink') } },
);
</script>

<template>
  <FrontPage wide>
    <ol class="steps plain-list" :aria-label="t('steps')">
      <li
        v-for="(name, index) in STEPS"
        :key="name"
        :class="{ reached: index <= STEPS.indexOf(step) }"
        :aria-current="name === step ? 'step' : undefined"
      >
        {{ index + 1 }}. {{ t(`step.${name}`) }}
      </li>
    </ol>
    <PageHeader :title="t(`step.${step}`)" :description="t(`about.${step}`)" />

    <SiteChoice v-if="step === 'sites'" @done="laterStep = 'brand'" />
    <BrandStep v-else-if="step === 'brand'" @done="laterStep = 'pair'" />
    <template v-else-if="step === 'pair'">
      <PairingGuide @paired="isPaired = true" />
      <RouterLink class="button" :class="{ primary: isPaired }" to="/">
        {{ isPaired ? t('finish') : t('later') }}
      </RouterLink>
    </template>
    <CredentialsForm
      v-else-if="code || creating.busy"
      is-new
      :busy="creating.busy"
      :error="creating.error"
      @submit="creating.run"
    />
    <template v-else>
      <p class="notice warn">{{ t('noSetupCode') }}</p>
      <RouterLink class="button" to="/sign-in">{{ t('signIn') }}</RouterLink>
    </template>
  </FrontPage>
</template>

<style scoped>
.steps {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: 8px;
  font-size: 12.5px;
}

li {
  padding-top: 6px;
  border-top: 3px solid var(--line);
  color: var(--ink-faint);
}

.reached {
  border-color: var(--accent);
  color: var(--ink);
}
</style>

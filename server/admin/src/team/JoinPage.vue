<script setup lang="ts">
import { signIn } from '@newsvane/shared/api/accounts';
import { computed, ref } from 'vue';
import { useRoute } from 'vue-router';
import FrontPage from '../account/FrontPage.vue';
import { codeOfLink } from '../kit/link-code';
import PageHeader from '../kit/PageHeader.vue';
import { api } from '../kit/session';
import { useAction } from '../kit/use-action';
import { t } from './messages';
import PasswordField from './PasswordField.vue';

const route = useRoute();
const name = computed(() => new URLSearchParams(route.hash.slice(1)).get('name') ?? '');
const password = ref('');

const joining = useAction(
  async () => {
    await api(signIn, { body: { code: codeOfLink(route) ?? '', password: password.value } });
    // A fresh page holds nothing of whoever was signed in before.
    location.replace('/');
  },
  { inline: true, explain: { 'bad-code': () => t('badLink') } },
);
</script>

<template>
  <FrontPage>
    <PageHeader :title="t('join', { name })" />
    <form class="stack" @submit.prevent="joining.run()">
      <input :value="name" autocomplete="username" hidden />
      <PasswordField v-model="password" />
      <p v-if="joining.error" class="notice bad" role="alert">{{ joining.error }}</p>
      <button class="button primary" :disabled="joining.busy">{{ t('enter') }}</button>
    </form>
  </FrontPage>
</template>

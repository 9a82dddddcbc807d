<script setup lang="ts">
import { signIn } from '@newsvane/shared/api/accounts';
import { watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { codeOfLink } from '../kit/link-code';
import PageHeader from '../kit/PageHeader.vue';
import { api, resumeSession, session } from '../kit/session';
import { useAction } from '../kit/use-action';
import { valuesOf } from '../kit/use-query';
import CredentialsForm, { type Credentials } from './CredentialsForm.vue';
import FrontPage from './FrontPage.vue';
import { t } from './messages';

const route = useRoute();
const router = useRouter();

function goOn(): Promise<unknown> {
  const [next = ''] = valuesOf(route.query, 'next');
  return router.replace(/^\/\w|^\/\?/.test(next) ? next : '/');
}

const entering = useAction(
  async (body: Credentials | { code: string }) => {
    await api(signIn, { body });
    await resumeSession();
    await goOn();
  },
  {
    inline: true,
    explain: {
      'bad-password': () => t('badPassword'),
      'bad-code': () => t('badSignInLink'),
      'no-admin': () => t('needsSetupLink'),
    },
  },
);

watch(
  () => codeOfLink(route),
  async (code) => {
    if (code) await entering.run({ code });
    // A link that is opened a second time is spent, but its session may still be good.
    if (session.value && route.path === '/sign-in') await goOn();
  },
  { immediate: true },
);
</script>

<template>
  <FrontPage>
    <PageHeader :title="t('signIn')" />
    <CredentialsForm :busy="entering.busy" :error="entering.error" @submit="entering.run" />
  </FrontPage>
</template>

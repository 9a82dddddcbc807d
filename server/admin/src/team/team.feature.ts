import { KeyRound, Users } from '@lucide/vue';
import type { Feature } from '../kit/feature';
import { t } from './messages';

export default {
  routes: [
    { path: '/join', component: () => import('./JoinPage.vue'), meta: { access: 'public' } },
    { path: '/account', component: () => import('./AccountPage.vue') },
    { path: '/team', component: () => import('./TeamPage.vue'), meta: { access: 'administer' } },
    {
      path: '/audit',
      component: () => import('./AuditPage.vue'),
      meta: { access: 'administer', under: '/team' },
    },
  ],
  navigation: [
    { path: '/account', label: () => t('account'), icon: KeyRound, group: 'manage', order: 50 },
    { path: '/team', label: () => t('team'), icon: Users, group: 'manage', order: 60 },
  ],
} satisfies Feature;

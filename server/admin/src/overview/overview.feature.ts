import { LayoutDashboard } from '@lucide/vue';
import type { Feature } from '../kit/feature';
import { t } from './messages';

export default {
  routes: [{ path: '/', component: () => import('./OverviewPage.vue') }],
  navigation: [
    {
      path: '/',
      label: () => t('title'),
      icon: LayoutDashboard,
      group: 'analyse',
      order: 10,
      key: 'o',
    },
  ],
} satisfies Feature;

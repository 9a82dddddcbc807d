import { Activity } from '@lucide/vue';
import type { Feature } from '../kit/feature';
import { t } from './messages';

export default {
  routes: [{ path: '/monitor', component: () => import('./MonitorPage.vue') }],
  navigation: [
    {
      path: '/monitor',
      label: () => t('title'),
      icon: Activity,
      group: 'collect',
      order: 30,
      key: 'm',
    },
  ],
} satisfies Feature;

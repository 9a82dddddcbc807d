import { ChartLine } from '@lucide/vue';
import type { Feature } from '../kit/feature';
import { t } from './messages';

export default {
  routes: [{ path: '/trends', component: () => import('./TrendsPage.vue') }],
  navigation: [
    {
      path: '/trends',
      label: () => t('title'),
      icon: ChartLine,
      group: 'analyse',
      order: 24,
      key: 't',
    },
  ],
} satisfies Feature;

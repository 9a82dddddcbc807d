import { GitCompareArrows } from '@lucide/vue';
import type { Feature } from '../kit/feature';
import { t } from './messages';

export default {
  routes: [{ path: '/compare', component: () => import('./ComparePage.vue') }],
  navigation: [
    {
      path: '/compare',
      label: () => t('title'),
      icon: GitCompareArrows,
      group: 'analyse',
      order: 30,
      key: 'c',
    },
  ],
} satisfies Feature;

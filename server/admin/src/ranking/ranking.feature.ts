import { ListOrdered } from '@lucide/vue';
import type { Feature } from '../kit/feature';
import { t } from './messages';

export default {
  routes: [{ path: '/stories', component: () => import('./RankingPage.vue') }],
  navigation: [
    {
      path: '/stories',
      label: () => t('title'),
      icon: ListOrdered,
      group: 'analyse',
      order: 20,
      key: 'r',
    },
  ],
} satisfies Feature;

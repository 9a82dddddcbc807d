import { Rss } from '@lucide/vue';
import type { Feature } from '../kit/feature';
import { t } from './messages';

export default {
  routes: [{ path: '/sources', component: () => import('./SourcesPage.vue') }],
  navigation: [
    { path: '/sources', label: () => t('title'), icon: Rss, group: 'collect', order: 10, key: 's' },
  ],
} satisfies Feature;

import { BookA } from '@lucide/vue';
import type { Feature } from '../kit/feature';
import { t } from './messages';

export default {
  routes: [
    { path: '/words', component: () => import('./WordsPage.vue'), meta: { access: 'edit' } },
  ],
  navigation: [
    { path: '/words', label: () => t('title'), icon: BookA, group: 'manage', order: 10 },
  ],
} satisfies Feature;

import { Braces } from '@lucide/vue';
import type { Feature } from '../kit/feature';
import { t } from './messages';

export default {
  routes: [{ path: '/reference', component: () => import('./ReferencePage.vue') }],
  navigation: [
    { path: '/reference', label: () => t('title'), icon: Braces, group: 'manage', order: 80 },
  ],
} satisfies Feature;

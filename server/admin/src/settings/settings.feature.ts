import { Settings } from '@lucide/vue';
import type { Feature } from '../kit/feature';
import { t } from './messages';

export default {
  routes: [
    {
      path: '/settings',
      component: () => import('./SettingsPage.vue'),
      meta: { access: 'administer' },
    },
  ],
  navigation: [
    { path: '/settings', label: () => t('title'), icon: Settings, group: 'manage', order: 90 },
  ],
} satisfies Feature;

import { AppWindow } from '@lucide/vue';
import type { Feature } from '../kit/feature';
import { t } from './messages';

export default {
  routes: [
    { path: '/browsers', component: () => import('./BrowsersPage.vue'), meta: { access: 'edit' } },
  ],
  navigation: [
    {
      path: '/browsers',
      label: () => t('title'),
      icon: AppWindow,
      group: 'collect',
      order: 40,
      key: 'b',
    },
  ],
} satisfies Feature;

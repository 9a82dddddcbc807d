import { Upload } from '@lucide/vue';
import type { Feature } from '../kit/feature';
import { t } from './messages';

export default {
  routes: [
    { path: '/import', component: () => import('./ImportPage.vue'), meta: { access: 'edit' } },
  ],
  navigation: [
    {
      path: '/import',
      label: () => t('title'),
      icon: Upload,
      group: 'collect',
      order: 50,
      key: 'i',
    },
  ],
} satisfies Feature;

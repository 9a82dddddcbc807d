import { Database } from '@lucide/vue';
import { addTo, type Feature } from '../kit/feature';
import { t } from './messages';

export default {
  routes: [
    { path: '/data', component: () => import('./DataPage.vue'), meta: { access: 'administer' } },
  ],
  navigation: [
    { path: '/data', label: () => t('data'), icon: Database, group: 'manage', order: 70 },
  ],
  additions: [
    addTo('overview.main', () => import('./SetAsidePanel.vue'), 'edit'),
    addTo('overview.main', () => import('./BackupWarning.vue'), 'administer'),
  ],
} satisfies Feature;

import { FileText } from '@lucide/vue';
import { addTo, type Feature } from '../kit/feature';
import { t } from './messages';

const BUTTON_PLACES = ['story.actions', 'watch.actions', 'ranking.actions'] as const;

export default {
  routes: [
    { path: '/reports', component: () => import('./ReportsPage.vue'), meta: { access: 'edit' } },
  ],
  navigation: [
    { path: '/reports', label: () => t('title'), icon: FileText, group: 'analyse', order: 50 },
  ],
  additions: BUTTON_PLACES.map((place) => addTo(place, () => import('./ReportButton.vue'))),
} satisfies Feature;

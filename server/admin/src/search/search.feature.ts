import { Search } from '@lucide/vue';
import { addTo, type Feature } from '../kit/feature';
import { t } from './messages';

export default {
  routes: [{ path: '/search', component: () => import('./SearchPage.vue') }],
  navigation: [
    { path: '/search', label: () => t('title'), icon: Search, group: 'analyse', order: 22 },
  ],
  additions: [addTo('shell.top', () => import('./ShellSearch.vue'))],
} satisfies Feature;

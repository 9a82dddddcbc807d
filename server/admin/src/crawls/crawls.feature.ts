import { Waypoints } from '@lucide/vue';
import { idFromPath, type Feature } from '../kit/feature';
import { t } from './messages';

export default {
  routes: [
    { path: '/crawls', component: () => import('./CrawlsPage.vue') },
    {
      path: '/crawls/:id(\\d+)',
      component: () => import('./CrawlPage.vue'),
      props: idFromPath,
    },
    {
      path: '/archive',
      component: () => import('./ArchivePage.vue'),
      meta: { access: 'edit', under: '/crawls' },
    },
  ],
  navigation: [
    { path: '/crawls', label: () => t('title'), icon: Waypoints, group: 'collect', order: 20 },
  ],
} satisfies Feature;

import { Newspaper } from '@lucide/vue';
import { idFromPath, type Feature } from '../kit/feature';
import { t } from './messages';

export default {
  routes: [
    { path: '/articles', component: () => import('./ArticlesPage.vue') },
    {
      path: '/articles/:id(\\d+)',
      component: () => import('./ReaderPage.vue'),
      props: idFromPath,
    },
  ],
  navigation: [
    {
      path: '/articles',
      label: () => t('title'),
      icon: Newspaper,
      group: 'analyse',
      order: 40,
      key: 'a',
    },
  ],
} satisfies Feature;

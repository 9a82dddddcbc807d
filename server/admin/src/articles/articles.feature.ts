import { Newspaper } from '@lucide/vue';
import type { Feature } from '../kit/feature';
import { t } from './messages';

export default {
  routes: [
    { path: '/articles', component: () => import('./ArticlesPage.vue') },
    {
      path: '/articles/:id(\\d+)',
      component: () => import('./ReaderPage.vue'),
      props: ({ params }) => ({ id: Number(params.id) }),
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

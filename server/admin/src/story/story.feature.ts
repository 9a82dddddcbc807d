import { idFromPath, type Feature } from '../kit/feature';

export default {
  routes: [
    {
      path: '/stories/:id(\\d+)',
      component: () => import('./StoryPage.vue'),
      props: idFromPath,
    },
  ],
} satisfies Feature;

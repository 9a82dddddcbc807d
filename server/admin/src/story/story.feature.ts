import type { Feature } from '../kit/feature';

export default {
  routes: [
    {
      path: '/stories/:id(\\d+)',
      component: () => import('./StoryPage.vue'),
      props: ({ params }) => ({ id: Number(params.id) }),
    },
  ],
} satisfies Feature;

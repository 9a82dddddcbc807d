import type { Feature } from '../kit/feature';

export default {
  routes: [
    { path: '/sign-in', component: () => import('./SignInPage.vue'), meta: { access: 'public' } },
    { path: '/setup', component: () => import('./SetupPage.vue'), meta: { access: 'public' } },
  ],
} satisfies Feature;

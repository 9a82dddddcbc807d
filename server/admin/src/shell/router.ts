import { ref, watch, type Ref } from 'vue';
import {
  createRouter,
  createWebHistory,
  type RouteLocationNormalized,
  type RouteLocationRaw,
  type Router,
  type RouteRecordRaw,
  type RouterScrollBehavior,
} from 'vue-router';
import { resumeSession, session } from '../kit/session';
import NotFoundPage from './NotFoundPage.vue';

/** Set when a page could not be opened at all: the server is away, or has been upgraded. */
export const failedNavigation: Ref<{ error: unknown; path: string } | undefined> = ref();

const LONGEST_WAIT_FRAMES = 120;

function signInFor({ fullPath }: RouteLocationNormalized): RouteLocationRaw {
  return { path: '/sign-in', query: fullPath === '/' ? {} : { next: fullPath } };
}

/** Back can return to its place on a page only when that page's data is there again. */
async function untilLoaded(): Promise<void> {
  for (let frame = 0; frame < LONGEST_WAIT_FRAMES; frame++) {
    await new Promise(requestAnimationFrame);
    if (!document.querySelector('[aria-busy="true"]')) return;
  }
}

const scrollBehavior: RouterScrollBehavior = async (to, from, saved) => {
  if (saved) return untilLoaded().then(() => saved);
  return to.path === from.path && to.query.page === from.query.page ? false : { top: 0 };
};

export function createAdminRouter(routes: RouteRecordRaw[]): Router {
  const router = createRouter({
    history: createWebHistory(),
    routes: [...routes, { path: '/:unknown(.*)*', component: NotFoundPage }],
    scrollBehavior,
  });

  let resumed: Promise<void> | undefined;
  router.beforeEach(async (to) => {
    await (resumed ??= resumeSession());
    return to.meta.access === 'public' || session.value ? true : signInFor(to);
  });
  router.afterEach(() => (failedNavigation.value = undefined));
  router.onError((error, to) => (failedNavigation.value = { error, path: to.fullPath }));

  watch(session, (current, previous) => {
    const route = router.currentRoute.value;
    if (previous && !current && route.meta.access !== 'public') {
      void router.replace(signInFor(route));
    }
  });
  return router;
}

import type { Access } from '@newsvane/shared/api/endpoint';
import type { ArticleDetail } from '@newsvane/shared/api/reader';
import type { StoryDetail } from '@newsvane/shared/api/stories';
import type { Watch } from '@newsvane/shared/api/watches';
import { defineAsyncComponent, type Component, type InjectionKey } from 'vue';
import type { RouteLocationNormalized, RouteRecordRaw } from 'vue-router';

declare module 'vue-router' {
  interface RouteMeta {
    /** Who may open the page; `read` by default. A `public` page has no navigation around it. */
    access?: Access;
    /** The navigation entry that a page without one of its own belongs to. */
    under?: string;
  }
}

export const NAVIGATION_GROUPS = ['analyse', 'collect', 'manage'] as const;

/** Shown to those whom its route admits. */
export interface NavigationEntry {
  path: string;
  label: () => string;
  icon: Component;
  group: (typeof NAVIGATION_GROUPS)[number];
  order: number;
  /** The letter that leads here after G. */
  key?: string;
}

/** The places where one feature can show something on another's page, and the props it gets. */
export interface Places {
  /** Under the product's name, on every page. */
  'shell.top': object;
  'overview.main': object;
  'ranking.actions': object;
  'story.actions': { story: StoryDetail };
  'story.main': { story: StoryDetail };
  'reader.aside': { article: ArticleDetail };
  'search.actions': { query: string };
  'watch.actions': { watch: Watch };
}

export interface Addition {
  place: keyof Places;
  component: Component;
  access: Access;
}

export const additionsKey: InjectionKey<Addition[]> = Symbol('additions');

export function addTo(
  place: keyof Places,
  load: () => Promise<Component>,
  access: Access = 'read',
): Addition {
  return { place, component: defineAsyncComponent(load), access };
}

/** The default export of a folder's `NAME.feature.ts`, which is all that the shell knows of it. */
export interface Feature {
  routes?: RouteRecordRaw[];
  navigation?: NavigationEntry[];
  additions?: Addition[];
}

/** The `props` of a route whose path has an `:id`. */
export function idFromPath({ params }: RouteLocationNormalized): { id: number } {
  return { id: Number(params.id) };
}

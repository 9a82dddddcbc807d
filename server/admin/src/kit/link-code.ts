import type { RouteLocationNormalized } from 'vue-router';

/** The code of a one-time link, which is in the fragment so that no log sees it. */
export function codeOfLink({ hash }: RouteLocationNormalized): string | undefined {
  return new URLSearchParams(hash.slice(1)).get('code') ?? undefined;
}

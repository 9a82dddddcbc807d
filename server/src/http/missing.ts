import { Problem } from '@newsvane/shared/api/problem';

export function missing(kind: 'story' | 'article', id: number): never {
  throw new Problem(404, `There is no ${kind} ${id}.`);
}

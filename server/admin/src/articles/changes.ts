import type { ArticleDetail } from '@newsvane/shared/api/reader';
import { diffArrays } from 'diff';
import { linesOf } from '../kit/lines';

export interface Change {
  text: string;
  kind: 'kept' | 'removed' | 'added';
}

type Version = Pick<ArticleDetail, 'title' | 'body'>;

/** The title and paragraphs of a version, marked with what the next one did to them. */
export function changesBetween(before: Version, after: Version): Change[] {
  const partsOf = ({ title, body }: Version): string[] => [title, ...linesOf(body)];
  return diffArrays(partsOf(before), partsOf(after)).flatMap(({ value, added, removed }) => {
    const unlessAdded = removed ? 'removed' : 'kept';
    return value.map((text) => ({ text, kind: added ? 'added' : unlessAdded }));
  });
}

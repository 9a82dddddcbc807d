import type { ReplyOf } from '@newsvane/shared/api/endpoint';
import type { listStories } from '@newsvane/shared/api/stories';

export type Ranking = ReplyOf<typeof listStories>;

export const PAGE_SIZE = 30;

/** How many of a page's stories its chart draws. */
export const CHARTED = 5;

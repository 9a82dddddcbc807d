import * as z from 'zod';

/** Running totals. `topicViews` counts a whole Weibo topic and is never added to `views`. */
export const TOTAL_FIGURES = ['views', 'comments', 'participants', 'likes', 'topicViews'] as const;
export type TotalFigure = (typeof TOTAL_FIGURES)[number];

/** Momentary figures, which belong to a list. */
export const LIST_FIGURES = ['heat', 'rank'] as const;

export const FIGURES = [...TOTAL_FIGURES, ...LIST_FIGURES] as const;
export type Figure = (typeof FIGURES)[number];

/** A figure that is left out is unknown, never zero. */
export const totals = z.partialRecord(z.enum(TOTAL_FIGURES), z.number());
export type Totals = z.infer<typeof totals>;

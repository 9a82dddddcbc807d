import * as z from 'zod';
import { DAY } from '../values/time';
import { articleNames, articleTitle, publicationTime } from './articles';
import { endpoint } from './endpoint';
import { count, omissible, rejections, rowsOf, text, time } from './fields';
import { FIGURES } from './figures';

const MAX_READINGS_PER_REQUEST = 5000;

const figure = omissible(count(0, 1e13));

export const readingFigures = z.object({
  views: figure,
  comments: figure,
  participants: figure,
  likes: figure,
  topicViews: figure,
  heat: figure,
  rank: omissible(count(0, 1e6)),
});

const readingFields = {
  ...articleNames,
  ...readingFigures.shape,
  /** With a title, a reading creates its article. */
  title: omissible(articleTitle),
  publishedAt: publicationTime,
  /** The list that `heat` and `rank` belong to; `source` by default. */
  list: omissible(text(200)),
};

function readingObserved(
  observedAt: z.ZodType<Date, string>,
): z.ZodObject<typeof readingFields & { observedAt: z.ZodType<Date, string> }> {
  return z
    .object({ ...readingFields, observedAt }, 'must be an object')
    .refine((reading) => reading.url ?? reading.id ?? reading.title, 'needs a url, id or title')
    .refine(
      (reading) => FIGURES.some((name) => reading[name] !== undefined),
      `has none of the figures ${FIGURES.join(', ')}`,
    );
}

/** A reading from the future would stay its article's latest, so it is refused. */
export const readingInput = readingObserved(time(DAY));
export type SentReading = z.input<typeof readingInput>;
export type ReadingInput = z.output<typeof readingInput>;

/** A reading timed by a collector's clock, which the server corrects. */
export const collectedReading = readingObserved(time());

export const postReadings = endpoint({
  method: 'POST',
  path: '/api/v1/readings',
  summary: 'Store readings. Safe to repeat; a bad row is rejected and the others are stored.',
  access: 'submit',
  body: z.object({ readings: rowsOf(readingInput).max(MAX_READINGS_PER_REQUEST) }),
  reply: rejections,
});

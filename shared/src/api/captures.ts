import * as z from 'zod';
import { articleInput } from './articles';
import { endpoint } from './endpoint';
import { rejections, rowsOf, time, webAddress } from './fields';
import { readingFigures } from './readings';
import { counterKeys } from './tasks';

export const MAX_CAPTURES_PER_REQUEST = 50;

/** Random, and kept only by the browser: it allows an undo without saying who read the article. */
const receipt = z.uuid();

export const capture = z.object({
  receipt,
  capturedAt: time(),
  article: articleInput.extend({ url: webAddress }),
  /** The counts that the page showed. */
  figures: readingFigures.optional(),
  counterKeys: counterKeys.optional(),
});
export type SentCapture = z.input<typeof capture>;
export type Capture = z.output<typeof capture>;

export const postCaptures = endpoint({
  method: 'POST',
  path: '/api/v1/captures',
  summary: 'Store articles that a user read. Safe to repeat.',
  access: 'submit',
  body: z.object({
    /** The browser's clock as it sends, by which its times are corrected. */
    sentAt: time(),
    captures: rowsOf(capture).max(MAX_CAPTURES_PER_REQUEST),
  }),
  reply: rejections,
});

export const undoCapture = endpoint({
  method: 'POST',
  path: '/api/v1/captures/undo',
  summary: 'Take a capture back. The article stays if anyone else supplied it.',
  access: 'submit',
  body: z.object({ receipt }),
  reply: z.object({ removed: z.boolean() }),
});

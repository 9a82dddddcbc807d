import * as z from 'zod';
import { pastedAddress } from '../sites/pasted';
import { endpoint } from './endpoint';
import { addressWithoutLogin, idParams, instant, omissible, text } from './fields';
import { totals } from './figures';
import { source } from './sources';
import { foundSource, pageRules, taskFailure } from './tasks';

/** An address, with or without its scheme, or a Weibo #topic#. */
const sourceAddress = text(4096)
  .transform(pastedAddress)
  .pipe(z.string('must be a web address or a #topic#').pipe(addressWithoutLogin));

export const ownSourceInput = pageRules.extend({ url: sourceAddress, name: omissible(text(200)) });
export type OwnSourceInput = z.output<typeof ownSourceInput>;

export const addSource = endpoint({
  method: 'POST',
  path: '/api/v1/sources',
  summary: 'Add a feed, a sitemap, a list page or a Weibo topic, and switch it on.',
  access: 'edit',
  body: ownSourceInput,
  reply: source,
});

export const followSource = endpoint({
  method: 'POST',
  path: '/api/v1/sources/follow',
  summary: 'Add a source, or switch on the one at this address. Safe to repeat.',
  access: 'submit',
  /** A source that exists keeps the fields that are left out. */
  body: ownSourceInput,
  reply: source,
});

export const editSource = endpoint({
  method: 'PUT',
  path: '/api/v1/sources/:id',
  summary: "Replace the address, name and rules of one of the user's own sources.",
  access: 'edit',
  params: idParams,
  body: ownSourceInput,
  reply: source,
});

export const deleteSource = endpoint({
  method: 'DELETE',
  path: '/api/v1/sources/:id',
  summary: "Delete one of the user's own sources. Its articles stay.",
  access: 'edit',
  params: idParams,
});

const previewedItem = z.object({
  url: z.string(),
  title: z.string().optional(),
  publishedAt: instant.optional(),
});

export const sourcePreview = z.discriminatedUnion('outcome', [
  z.object({
    outcome: z.literal('done'),
    found: foundSource,
    itemCount: z.number(),
    isStale: z.boolean(),
    /** The first few. */
    items: z.array(previewedItem),
    /** The first item as it would be stored: an article, or a topic with its reads. */
    sample: previewedItem.extend({ excerpt: z.string(), figures: totals }).optional(),
    sampleFailure: taskFailure.optional(),
  }),
  z.object({ outcome: z.literal('failed'), failure: taskFailure }),
]);
export type SourcePreview = z.infer<typeof sourcePreview>;

export const previewSource = endpoint({
  method: 'POST',
  path: '/api/v1/sources/preview',
  summary: 'Have the server read an address and its first article, and store nothing.',
  access: 'edit',
  body: ownSourceInput.pick({ url: true, selectors: true }).extend({
    /** Read the feed that a page offers in its place, where that is as good. */
    discover: z.boolean().default(true),
  }),
  reply: sourcePreview,
});

export const MAX_OPML_LENGTH = 2_000_000;

export const opmlReport = z.object({
  added: z.number(),
  /** These were there already, and are left as they are. */
  known: z.number(),
  rejected: z.array(z.object({ name: z.string(), reason: z.string() })),
});
export type OpmlReport = z.infer<typeof opmlReport>;

export const importOpml = endpoint({
  method: 'POST',
  path: '/api/v1/sources/opml',
  summary: 'Add the sources of an OPML file. Safe to repeat.',
  access: 'edit',
  body: z.object({ opml: text(MAX_OPML_LENGTH) }),
  reply: opmlReport,
});

export const exportOpml = endpoint({
  method: 'GET',
  path: '/api/v1/sources/opml',
  summary: "Download the user's own sources as OPML.",
  access: 'edit',
});

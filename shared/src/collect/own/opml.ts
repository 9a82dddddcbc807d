import { generateOpml, parseOpml, type Opml } from 'feedsmith';
import * as z from 'zod';
import { ownSourceInput, type OpmlReport } from '../../api/own-sources';
import { describeIssues, Problem } from '../../api/problem';
import { schedule, type Source } from '../../api/sources';
import { parseJson } from '../../extract/embedded-json';
import { fitName } from '../fit';

const MAX_SOURCES = 2000;

/** Our own attribute, which holds as JSON what OPML has no word for. */
const EXTRAS = { extraOutlineAttributes: ['newsvane'] } as const;
type Outline = Opml.Outline<string, typeof EXTRAS.extraOutlineAttributes>;

const outlinedSource = ownSourceInput.extend({
  schedule: schedule.optional(),
  enabled: z.boolean().optional(),
});
export type OutlinedSource = z.output<typeof outlinedSource>;

function parse(text: string): Outline[] {
  try {
    return parseOpml(text, EXTRAS).body?.outlines ?? [];
  } catch {
    throw new Problem(400, 'The file is not OPML, or lists nothing.', 'not-opml');
  }
}

/** Folders are flattened, and comments left out with all that is under them. */
function flatten(outlines: Outline[] = []): Outline[] {
  return outlines.flatMap((outline) =>
    outline.isComment ? [] : [outline, ...flatten(outline.outlines)],
  );
}

export function readOpml(text: string): {
  sources: OutlinedSource[];
  rejected: OpmlReport['rejected'];
} {
  const entries = flatten(parse(text)).filter(
    ({ xmlUrl, url, type }) => xmlUrl ?? url ?? type === 'rss',
  );
  if (entries.length > MAX_SOURCES) {
    throw new Problem(400, `The file lists more than ${MAX_SOURCES} sources.`);
  }

  const sources: OutlinedSource[] = [];
  const rejected: OpmlReport['rejected'] = [];
  for (const entry of entries) {
    const url = entry.xmlUrl ?? entry.url;
    const name = fitName(entry.text ?? entry.title);
    const settings = z
      .looseObject({})
      .safeParse(parseJson(z.string().catch('').parse(entry.newsvane))).data;
    // A source with no name was written under its address.
    const named = { ...settings, url, name: name === fitName(url) ? undefined : name };
    const { data, error } = outlinedSource.safeParse(named);
    if (error) rejected.push({ name: name ?? url ?? '', reason: describeIssues(error) });
    else sources.push(data);
  }
  return { sources, rejected };
}

/** A feed is written as other readers expect it, and anything else as a link. */
export function writeOpml(sources: Pick<Source, 'own' | 'schedule' | 'enabled'>[]): string {
  const outlines = sources.flatMap(({ own, schedule, enabled }) => {
    if (!own) return [];
    const { url, name, format, selectors, inTab } = own;
    const mayBeFeed = format === 'feed' || (format === null && !inTab);
    return {
      text: name ?? url,
      ...(mayBeFeed ? { type: 'rss', xmlUrl: url } : { type: 'link', url }),
      newsvane: JSON.stringify({ selectors, inTab, schedule, enabled }),
    };
  });
  if (outlines.length === 0) throw new Problem(404, 'You have added no sources.', 'no-sources');
  return generateOpml({ head: { title: 'Newsvane' }, body: { outlines } }, EXTRAS);
}

import { join } from 'node:path';
import { extractWithHints } from '@newsvane/shared/collect/read-page';
import { ParsedReply } from '@newsvane/shared/collect/reply';
import { readCorpus, type LabelledPage } from '../eval/extraction-corpus';
import { withPeers } from './peers';
import { versus, type Bench, type Result } from './row';

const SUSTAINED_SECONDS = 10;

interface Linkedom {
  parseHTML: (html: string) => { document: unknown };
}

interface ReadabilityModule {
  Readability: new (document: unknown) => { parse(): unknown };
}

type Extract = (page: LabelledPage) => unknown;

/**
 * Makes whole passes over the pages for at least `leastSeconds`. The time is CPU time, compiling and
 * garbage collection included, so that a busy machine does not decide the result.
 */
function pagesPerSecond(pages: LabelledPage[], extract: Extract, leastSeconds: number): number {
  // Neither side pays for what the other left behind.
  globalThis.gc?.();
  const start = process.cpuUsage();
  for (let passes = 1; ; passes++) {
    for (const page of pages) extract(page);
    const { user, system } = process.cpuUsage(start);
    const seconds = (user + system) / 1e6;
    if (seconds >= leastSeconds) return (passes * pages.length) / seconds;
  }
}

/** From HTML text to article. */
export function extractionRow({ data }: Bench): Promise<Result[]> {
  const pages = readCorpus(join(data, 'pages'));
  return withPeers(['@mozilla/readability@0.6', 'linkedom@0.18'], async (importPeer) => {
    const { parseHTML } = await importPeer<Linkedom>('linkedom');
    const { Readability } = await importPeer<ReadabilityModule>('@mozilla/readability');
    const ours: Extract = ({ html, labels }) =>
      extractWithHints(new ParsedReply(html, labels.url, new Date()));
    const peer: Extract = ({ html }) => new Readability(parseHTML(html).document).parse();

    const phases = { 'first pass': 0, sustained: SUSTAINED_SECONDS };
    return Object.entries(phases).map(([phase, seconds]) => {
      const race = {
        ours: pagesPerSecond(pages, ours, seconds),
        peer: pagesPerSecond(pages, peer, seconds),
        peerName: 'Readability on linkedom',
        unit: ' pages/s',
      };
      return versus(`Extraction, ${phase}`, race, 10);
    });
  });
}

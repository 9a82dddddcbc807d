import { extractWithHints } from '@newsvane/shared/collect/read-page';
import { ParsedReply } from '@newsvane/shared/collect/reply';
import { program } from 'commander';
import { readCorpus, type LabelledPage } from '../eval/extraction-corpus';
import { withPeers } from './peers';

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

const [folder = ''] = program
  .description('time the extractor against Readability on linkedom, from HTML text to article')
  .argument('<folder>', 'holds gold.jsonl and pages/')
  .parse().args;
const pages = readCorpus(folder);

await withPeers(['@mozilla/readability@0.6', 'linkedom@0.18'], async (importPeer) => {
  const { parseHTML } = await importPeer<Linkedom>('linkedom');
  const { Readability } = await importPeer<ReadabilityModule>('@mozilla/readability');
  const ours: Extract = ({ html, labels }) =>
    extractWithHints(new ParsedReply(html, labels.url, new Date()));
  const peer: Extract = ({ html }) => new Readability(parseHTML(html).document).parse();

  console.log(`${pages.length} pages, in pages a second`);
  for (const [name, seconds] of Object.entries({ 'First pass': 0, Sustained: SUSTAINED_SECONDS })) {
    const ourRate = pagesPerSecond(pages, ours, seconds);
    const peerRate = pagesPerSecond(pages, peer, seconds);
    const rates = `Newsvane ${ourRate.toFixed(1)}, Readability on linkedom ${peerRate.toFixed(1)}`;
    console.log(`${name}: ${rates}, ratio ${(ourRate / peerRate).toFixed(1)}`);
  }
});

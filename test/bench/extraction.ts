import { extractWithHints } from '@newsvane/shared/collect/read-page';
import { ParsedReply } from '@newsvane/shared/collect/reply';
import { program } from 'commander';
import { readCorpus, type LabelledPage } from '../eval/extraction-corpus';
import { withPeers } from './peers';

const ROUNDS = 3;

interface Linkedom {
  parseHTML: (html: string) => { document: unknown };
}

interface ReadabilityModule {
  Readability: new (document: unknown) => { parse(): unknown };
}

/** By CPU time, garbage collection included, so that a busy machine does not decide the result. */
function pagesPerSecond(pages: LabelledPage[], extract: (page: LabelledPage) => unknown): number {
  // Neither side pays for what the other left behind.
  globalThis.gc?.();
  const start = process.cpuUsage();
  for (const page of pages) extract(page);
  const { user, system } = process.cpuUsage(start);
  return pages.length / ((user + system) / 1e6);
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

const [folder = ''] = program
  .description('time the extractor against Readability on linkedom, from HTML text to article')
  .argument('<folder>', 'holds gold.jsonl and pages/')
  .parse().args;
const pages = readCorpus(folder);

await withPeers(['@mozilla/readability@0.6', 'linkedom@0.18'], async (importPeer) => {
  const { parseHTML } = await importPeer<Linkedom>('linkedom');
  const { Readability } = await importPeer<ReadabilityModule>('@mozilla/readability');
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ours: pagesPerSecond(pages, ({ html, labels }) =>
      extractWithHints(new ParsedReply(html, labels.url, new Date())),
    ),
    peer: pagesPerSecond(pages, ({ html }) => new Readability(parseHTML(html).document).parse()),
  }));
  const ours = median(rounds.map((round) => round.ours));
  const peer = median(rounds.map((round) => round.peer));
  console.log(`${pages.length} pages, median of ${ROUNDS} rounds`);
  console.log(`Newsvane                 ${ours.toFixed(1)} pages/s`);
  console.log(`Readability on linkedom  ${peer.toFixed(1)} pages/s`);
  const ratios = rounds.map((round) => (round.ours / round.peer).toFixed(1));
  console.log(
    `Ratio                    ${(ours / peer).toFixed(1)} (by round: ${ratios.join(', ')})`,
  );
});

import { mkdtemp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'rolldown';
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

/** Bundled, as the product is: tsx adds a call wherever a function is made. */
async function loadOurs(): Promise<Extract> {
  const folder = await mkdtemp(join(tmpdir(), 'newsvane-extractor-'));
  const file = join(folder, 'extract-page.cjs');
  const input = fileURLToPath(new URL('extract-page.ts', import.meta.url));
  try {
    await build({ input, platform: 'node', output: { file, format: 'cjs' } });
    return (createRequire(import.meta.url)(file) as { extractPage: Extract }).extractPage;
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** From HTML text to article. */
export function extractionRow({ data }: Bench): Promise<Result[]> {
  const pages = readCorpus(join(data, 'pages'));
  return withPeers(['@mozilla/readability@0.6', 'linkedom@0.18'], async (importPeer) => {
    const { parseHTML } = await importPeer<Linkedom>('linkedom');
    const { Readability } = await importPeer<ReadabilityModule>('@mozilla/readability');
    const ours = await loadOurs();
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

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { articles } from '../../server/src/articles/tables';
import { withScratchDatabase } from '../crawl/scratch';
import { newsvane } from '../support/cli';
import { withPeers, type ImportPeer } from './peers';
import { versus, type Bench, type Result } from './row';

const PAGES = 2000;
const CONCURRENCY = 10;

interface Crawlee {
  log: { setLevel: (level: number) => void };
  Configuration: new (options: { storageClientOptions: { localDataDirectory: string } }) => unknown;
  CheerioCrawler: new (
    options: {
      minConcurrency: number;
      maxConcurrency: number;
      requestHandler: (context: { enqueueLinks: () => Promise<unknown> }) => Promise<unknown>;
    },
    configuration: unknown,
  ) => { run: (urls: string[]) => Promise<{ requestsFinished: number }> };
}

interface Timing {
  pages: number;
  seconds: number;
}

function secondsSince(start: number): number {
  return (performance.now() - start) / 1000;
}

/** Follows links only. Its start-up is not timed, and its queue is on disk, as by default. */
async function timeCrawlee(importPeer: ImportPeer, url: string): Promise<Timing> {
  const localDataDirectory = await mkdtemp(join(tmpdir(), 'newsvane-crawlee-'));
  const { CheerioCrawler, Configuration, log } = await importPeer<Crawlee>('@crawlee/cheerio');
  log.setLevel(0);
  const crawler = new CheerioCrawler(
    {
      minConcurrency: CONCURRENCY,
      maxConcurrency: CONCURRENCY,
      requestHandler: ({ enqueueLinks }) => enqueueLinks(),
    },
    new Configuration({ storageClientOptions: { localDataDirectory } }),
  );
  const start = performance.now();
  const { requestsFinished } = await crawler.run([url]);
  const seconds = secondsSince(start);
  await rm(localDataDirectory, { recursive: true, maxRetries: 5 });
  return { pages: requestsFinished, seconds };
}

/** The whole command, from its start until every page is archived, stored and analysed. */
function timeNewsvane(url: string): Promise<Timing> {
  return withScratchDatabase(async ({ db }, env) => {
    const options = ['--depth', '100', '--delay', '0', '--concurrency', String(CONCURRENCY)];
    const start = performance.now();
    const { stdout, stderr, exitCode } = await newsvane(['crawl', url, ...options], { env });
    const seconds = secondsSince(start);
    if (exitCode !== 0) throw new Error(stderr);
    console.error(`${stdout}${await db.$count(articles)} articles stored\n`);
    return { pages: Number(/Fetched +(\d+)/.exec(stdout)?.[1]), seconds };
  });
}

export async function crawlRow({ data }: Bench): Promise<Result[]> {
  const siteArguments = [join(data, 'stories'), String(PAGES)];
  const site = fork(new URL('crawl-site.ts', import.meta.url), siteArguments);
  const rateOf = ({ pages, seconds }: Timing): number => pages / seconds;
  try {
    const [url] = (await once(site, 'message')) as [string];
    return await withPeers(['@crawlee/cheerio@3'], async (importPeer) => {
      const race = {
        ours: rateOf(await timeNewsvane(url)),
        peer: rateOf(await timeCrawlee(importPeer, url)),
        peerName: 'Crawlee following links only',
        unit: ' pages/s',
      };
      return [versus('Crawl, with extraction and analysis', race, 2.5)];
    });
  } finally {
    site.disconnect();
  }
}

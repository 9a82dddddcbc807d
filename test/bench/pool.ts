// The real pool through `import`, beside Meilisearch: speed, memory, disk and search.
import { pathOf } from '@newsvane/shared/api/client';
import { search } from '@newsvane/shared/api/search';
import { cut } from 'jieba-wasm';
import { poolFiles, readPool, type Pool } from './inputs';
import { Installation } from './installation';
import { peakMemory, percentile, sizeOfFolder } from './measure';
import { withMeilisearch, type Meilisearch } from './meilisearch';
import { queriesFrom } from './queries';
import { figure, under, versus, type Bench, type Result } from './row';

const QUERIES = 200;
const WARM_UP = 50;

/** Articles a second, with the dictionary already loaded. */
function bareJiebaRate(pool: Pool): number {
  cut('预热', true);
  const start = performance.now();
  for (const { title, body } of pool) cut(`${title}\n${body}`, true);
  return (1000 * pool.length) / (performance.now() - start);
}

/** Both get each query once, in turn, after other queries have warmed them up. */
function raceSearches(ours: Installation, peer: Meilisearch, pool: Pool): Promise<Result> {
  return ours.serve(async (api) => {
    const [ourTimes, peerTimes]: [number[], number[]] = [[], []];
    for (const q of queriesFrom(pool, WARM_UP + QUERIES, 1)) {
      ourTimes.push(await api.time(pathOf(search, { query: { q } })));
      peerTimes.push(await peer.timeSearch(q));
    }
    const [median, peerMedian] = [ourTimes, peerTimes].map((times) =>
      percentile(times.slice(WARM_UP), 50),
    ) as [number, number];
    return {
      what: 'Search in the pool, median',
      ours: `${figure(median, ' ms')}: ${figure(median / peerMedian, '×')}`,
      peer: `Meilisearch, ${figure(peerMedian, ' ms')}`,
      target: 'at most 0.25×',
      holds: median <= peerMedian / 4,
    };
  });
}

export function poolRow({ data }: Bench): Promise<Result[]> {
  const pool = readPool(data);
  return Installation.scratch(async (ours) => {
    await ours.setUp();
    const emptyDisk = await sizeOfFolder(ours.folder);

    const importing = ours.run(['import', ...poolFiles(data)]);
    const databaseMemory = await peakMemory(() => ours.databasePids, importing);
    const { seconds, memory } = await importing;
    await ours.stopped();
    const disk = await sizeOfFolder(ours.folder);

    const rate = { ours: pool.length / seconds, unit: '/s' };
    const jieba = { ...rate, peer: bareJiebaRate(pool), peerName: 'one bare jieba thread' };
    const what = '`import` of the pool, until grouped and searchable';
    return withMeilisearch(pool, async (peer) => [
      versus(
        what,
        { ...rate, peer: pool.length / peer.indexingSeconds, peerName: 'Meilisearch' },
        3,
      ),
      versus('The same', jieba, 0.6),
      {
        ...under('Peak memory of that import, with mysqld', memory + databaseMemory, 1500, ' MB'),
        peer: `Meilisearch, ${figure(peer.memory, ' MB')}`,
      },
      {
        ...under('Disk for the pool', disk, 300, ' MB'),
        peer: `Meilisearch, ${figure(peer.disk, ' MB')}`,
      },
      { what: "Of that, an empty database's own files", ours: figure(emptyDisk, ' MB') },
      await raceSearches(ours, peer, pool),
    ]);
  });
}

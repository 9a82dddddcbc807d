import { availableParallelism, cpus, loadavg, totalmem } from 'node:os';
import { Argument, program } from 'commander';
import { captureRow } from './capture';
import { crawlRow } from './crawl';
import { leaseRow } from './crawl-lease';
import { extractionRow } from './extraction';
import { hostilePagesRow } from './extraction-growth';
import { backupRow, exportRow, reanalyseRow } from './files';
import { apiRow, growthRow, readingsRow } from './ingestion';
import { adminRow, popupRow } from './interfaces';
import { timed } from './measure';
import { poolRow } from './pool';
import { markdownOf, type Bench, type Result, type Row } from './row';
import { firstRow, pagesRow, searchRow, unloadedRow, viewsRow } from './views';
import { watchesRow } from './watches';

const ROWS = {
  pool: poolRow,
  api: apiRow,
  growth: growthRow,
  readings: readingsRow,
  watches: watchesRow,
  extraction: extractionRow,
  crawl: crawlRow,
  search: searchRow,
  views: viewsRow,
  first: firstRow,
  unloaded: unloadedRow,
  pages: pagesRow,
  export: exportRow,
  backup: backupRow,
  reanalyse: reanalyseRow,
  popup: popupRow,
  admin: adminRow,
  capture: captureRow,
  lease: leaseRow,
  'hostile-pages': hostilePagesRow,
} satisfies Record<string, Row>;

type RowName = keyof typeof ROWS;

const ALL = Object.keys(ROWS) as RowName[];

program
  .name('npm run bench --')
  .description('time Newsvane beside its peers, and print a table')
  .argument('<folder>', 'holds stories/pool-*.jsonl.gz, and pages/ with gold.jsonl')
  .addArgument(new Argument('[row...]', 'all by default').choices(ALL))
  .option('--small <articles>', 'the size of the small archive', Number, 24_000)
  .option('--large <articles>', 'the size of the large archive', Number, 240_000)
  .parse();
const [data, chosen] = program.processedArgs as [string, RowName[]];
const bench = { data, ...program.opts<Omit<Bench, 'data'>>() };

const machine = [
  `${availableParallelism()} cores of ${cpus()[0]?.model}`,
  `${Math.round(totalmem() / 2 ** 30)} GiB`,
  `Node ${process.versions.node}`,
  `load ${loadavg()[0]?.toFixed(1)} at the start`,
];

const results: Result[] = [];
for (const name of chosen.length > 0 ? chosen : ALL) {
  try {
    const { result, seconds } = await timed(() => ROWS[name](bench));
    results.push(...result);
    console.error(`${name} took ${Math.round(seconds)} s\n${markdownOf(result)}\n`);
  } catch (error) {
    console.error(`${name} failed:`, error);
    process.exitCode = 1;
  }
}
console.log(`${machine.join(', ')}\n\n${markdownOf(results)}`);

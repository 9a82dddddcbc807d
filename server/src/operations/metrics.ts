import { getMetrics } from '@newsvane/shared/api/operations';
import { SOURCE_STATES } from '@newsvane/shared/api/sources';
import { collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import { articles } from '../articles/tables';
import { latestBackup } from '../backups/daily';
import type { Context } from '../context';
import { countQueues } from '../crawl/monitor/status';
import { describeSources } from '../crawl/sources/sources';
import type { Database } from '../db/pool';
import { tableSizes } from '../db/sizes';
import { route, type Route } from '../http/route';
import { requestSeconds } from '../http/timing';
import { countPending, countWork, isWaitingFor } from '../work/pending';
import { STAGE_NAMES } from '../work/tables';

type Read<Value> = (db: Database) => Promise<Value>;

/** One value, or one for each value of a label. */
type Measure = { name: string; help: string } & (
  { label?: undefined; read: Read<number> } | { label: string; read: Read<[string, number][]> }
);

// These describe the database, so every process reports the same.
const MEASURES: Measure[] = [
  { name: 'articles', help: 'Stored articles.', read: async (db) => db.$count(articles) },
  {
    name: 'pending_work',
    help: 'Stored changes that a stage of analysis has yet to catch up with.',
    label: 'stage',
    read: (db) =>
      Promise.all(
        STAGE_NAMES.map(async (stage): Promise<[string, number]> => {
          return [stage, await countWork(db, isWaitingFor(stage))];
        }),
      ),
  },
  {
    name: 'set_aside',
    help: 'Articles whose analysis failed.',
    read: async (db) => (await countPending(db)).setAside,
  },
  {
    name: 'tasks',
    help: 'Tasks in the queue.',
    label: 'state',
    read: async (db) => Object.entries(await countQueues(db)),
  },
  {
    name: 'sources',
    help: 'Sources by their health.',
    label: 'state',
    read: async (db) => {
      const sources = await describeSources(db);
      return SOURCE_STATES.map((state) => [state, sources.filter((s) => s.state === state).length]);
    },
  },
  {
    name: 'table_bytes',
    help: "A table's size with its indexes.",
    label: 'table',
    read: async (db) => (await tableSizes(db)).map(({ table, bytes }) => [table, bytes]),
  },
  {
    name: 'last_backup_timestamp_seconds',
    help: 'When the latest daily backup was taken, or 0.',
    read: async (db) => ((await latestBackup(db))?.startedAt.getTime() ?? 0) / 1000,
  },
];

function gaugeOf(db: Database, measure: Measure): Gauge {
  return new Gauge({
    name: `newsvane_${measure.name}`,
    help: measure.help,
    labelNames: measure.label ? [measure.label] : [],
    registers: [],
    async collect() {
      if (measure.label === undefined) return this.set(await measure.read(db));
      for (const [label, value] of await measure.read(db)) this.labels(label).set(value);
    },
  });
}

function createRegistry(db: Database): Registry {
  const register = new Registry();
  collectDefaultMetrics({ register });
  register.registerMetric(requestSeconds);
  for (const measure of MEASURES) register.registerMetric(gaugeOf(db, measure));
  return register;
}

export function metricsRoute({ db }: Context): Route {
  // Watching the process costs a timer, which a server that nobody scrapes is spared.
  let registry: Registry | undefined;
  return route(getMetrics, async ({ response }) => {
    registry ??= createRegistry(db);
    const text = await registry.metrics();
    response.type(registry.contentType).send(text);
  });
}

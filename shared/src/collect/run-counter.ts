import type { CounterKeys } from '../api/tasks';
import { locate } from '../sites/addresses';
import type { Alternatives, Counted } from '../sites/site';
import { countersOf } from '../sites/tasks';
import { ask, endsTask, mostTelling, type Collector, type Harvest } from './ask';
import { asCollectError } from './failures';
import { CollectError } from './fetcher';
import { fitTitle, knownFigures } from './fit';

/** The first answer. Failures are added to `errors`. */
async function firstAnswer(
  endpoints: Alternatives<Counted>,
  collector: Collector,
  errors: CollectError[],
): Promise<Counted | undefined> {
  for (const endpoint of endpoints) {
    if (errors.some(endsTask)) break;
    try {
      return await ask(endpoint, collector);
    } catch (error) {
      errors.push(asCollectError(error, 'format'));
    }
  }
  return undefined;
}

/** Reads each of an article's counters. One that fails leaves its figures unknown. */
export async function runCounter(
  task: { url: string; keys?: CounterKeys },
  collector: Collector,
): Promise<Harvest> {
  const counters = countersOf(task.url, task.keys, collector.now());
  if (counters.length === 0) throw new CollectError('refused', 'No counter is known for it.');

  const errors: CollectError[] = [];
  const counted: Counted = {};
  for (const endpoints of counters) {
    Object.assign(counted, await firstAnswer(endpoints, collector, errors));
  }
  const failure = mostTelling(errors);
  if (failure && !knownFigures(counted)) throw failure;

  const { url, title } = locate(task.url) ?? { url: task.url };
  const moments = [...(counted.history ?? []), { ...counted, at: collector.now() }];
  return {
    counterKeys: counted.keys && { ...task.keys, ...counted.keys },
    readings: moments.flatMap((moment) => {
      const figures = knownFigures(moment);
      return figures
        ? { url, title: title && fitTitle(title), ...figures, observedAt: moment.at.toJSON() }
        : [];
    }),
  };
}

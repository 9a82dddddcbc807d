import { MAX_LIST_ROWS, type ListedArticle, type ListSurvey } from '../api/tasks';
import { locate } from '../sites/addresses';
import { findList } from '../sites/registry';
import type { Row, SiteList } from '../sites/site';
import { ask, endsTask, mostTelling, type Collector, type Harvest } from './ask';
import { asCollectError, toFailure } from './failures';
import { CollectError } from './fetcher';
import { fitName, fitTime, fitTitle, knownFigures } from './fit';
import { isStale, surveyOf } from './survey';

interface Entry extends Row {
  rank?: number;
  pageless?: boolean;
}

/** The rows that are this site's articles, each once, under its canonical address. */
function entriesOf(rows: Row[], site: string, list: SiteList, base: string): Entry[] {
  const entries = new Map<string, Entry>();
  let place = 0;
  for (const row of rows.slice(0, MAX_LIST_ROWS)) {
    const rank = list.ranked && !row.pinned ? ++place : undefined;
    const located = locate(row.url, base);
    if (located?.site.id !== site || entries.has(located.key)) continue;
    const heat = row.pinned ? undefined : row.heat;
    entries.set(located.key, { ...row, url: located.url, pageless: located.pageless, rank, heat });
  }
  if (entries.size > 0) return [...entries.values()];
  throw rows.length === 0
    ? new CollectError('empty', 'The list has no items.')
    : new CollectError('format', "None of the list's addresses is in a known form.");
}

function harvestOf(entries: Entry[], list: string, now: Date): Harvest & { survey: ListSurvey } {
  const describe = (entry: Entry): ListedArticle => ({
    url: entry.url,
    title: fitTitle(entry.title),
    publishedAt: fitTime(entry.publishedAt),
    source: fitName(entry.source),
  });
  return {
    listed: entries.filter((entry) => !entry.pageless).map(describe),
    readings: entries.flatMap((entry) => {
      const figures = knownFigures(entry);
      return figures ? { ...describe(entry), ...figures, list, observedAt: now.toJSON() } : [];
    }),
    survey: surveyOf(entries, now),
  };
}

/** Reads the first endpoint that gives a fresh list, or failing that a stale one. */
export async function runList(
  site: string,
  listId: string,
  collector: Collector,
): Promise<Harvest> {
  const list = findList(site, listId);
  if (!list) throw new CollectError('refused', `This collector knows no list ${site}/${listId}.`);

  const errors: CollectError[] = [];
  let stale: Harvest | undefined;
  for (const endpoint of list.endpoints(collector.now())) {
    try {
      const entries = entriesOf(await ask(endpoint, collector), site, list, endpoint.request.url);
      const harvest = harvestOf(entries, `${site}/${listId}`, collector.now());
      harvest.survey.fallback = errors[0] && toFailure(errors[0]);
      if (!isStale(harvest.survey, collector.now())) return harvest;
      stale ??= harvest;
      errors.push(new CollectError('empty', 'The list has no recent items.'));
    } catch (thrown) {
      const error = asCollectError(thrown, 'format');
      errors.push(error);
      if (endsTask(error)) break;
    }
  }
  if (stale) return stale;
  throw mostTelling(errors);
}

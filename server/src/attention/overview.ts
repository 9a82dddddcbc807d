import type { Scope } from '@newsvane/shared/api/fields';
import type { Overview } from '@newsvane/shared/api/overview';
import { sumOf } from '@newsvane/shared/values/collections';
import { HOUR } from '@newsvane/shared/values/time';
import type { Queries } from '../db/pool';
import { toTimeAxis } from './axis';
import { findStandings, loadLeaders, type Leader } from './leaders';
import { viewBefore, viewOf } from './period';
import { describeLeaders, momentumIn, sparklineAxisOf } from './ranking';
import type { Contest } from './scorer';
import { loadListedSteps, loadNorms } from './site-hour-store';
import { loadStories } from './summaries';
import { surgingWords, type WordBearer } from './surging-words';
import type { Standing } from './tallies';
import { countArticles, volumeOf } from './volume';

const STORIES_SHOWN = 10;
const WORDS_SHOWN = 20;
/** How many leading stories the words are picked from. */
const STORIES_READ = 20;
const RISING_CANDIDATES = 60;
const RISING_WITHIN = 2 * HOUR;

/** The rising ones among the leaders of the view's last hours. */
async function findRising(db: Queries, contest: Contest): Promise<Leader[]> {
  const { view } = contest;
  const to = Math.max(view.from, Math.min(view.to, Date.now()));
  const lastHours = { ...view, from: Math.max(view.from, to - RISING_WITHIN), to };
  const { standings } = await findStandings(db, { ...contest, view: lastHours }, RISING_CANDIDATES);
  return (await loadLeaders(db, standings, view))
    .map((leader) => ({ leader, ...momentumIn(contest, leader) }))
    .filter(({ state }) => state === 'rising')
    .sort((a, b) => b.outlook - a.outlook)
    .slice(0, STORIES_SHOWN)
    .map(({ leader }) => leader);
}

type Bearer = Standing & WordBearer;

async function findBearers(db: Queries, contest: Contest): Promise<Bearer[]> {
  const { standings } = await findStandings(db, contest, STORIES_READ);
  const found = await loadStories(
    db,
    standings.map(({ storyId }) => storyId),
  );
  return standings.map((standing) => ({
    ...standing,
    keywords: found.get(standing.storyId)?.keywords ?? [],
  }));
}

export async function overviewOf(db: Queries, scope: Scope): Promise<Overview> {
  const view = viewOf(scope);
  const before = viewBefore(view);
  const [axis, norms] = await Promise.all([sparklineAxisOf(db, view), loadNorms(db, view.to)]);
  const contest: Contest = { view, norms, sort: 'index' };

  // The database sums the hours while this process scores the stories.
  const [risers, bearers, earlierBearers, listed, volume, articlesBefore] = await Promise.all([
    findRising(db, contest),
    findBearers(db, contest),
    findBearers(db, { ...contest, view: before }),
    loadListedSteps(db, axis, view.sites),
    volumeOf(db, view, axis),
    countArticles(db, before),
  ]);
  const sparklines = { axis, listed };
  const leaders = await loadLeaders(db, bearers.slice(0, STORIES_SHOWN), view);
  const [top, rising] = await Promise.all([
    describeLeaders(db, leaders, contest, sparklines),
    describeLeaders(db, risers, contest, sparklines),
  ]);
  return {
    axis: toTimeAxis(axis),
    articles: sumOf(volume, ({ articles }) => articles),
    articlesBefore,
    top,
    rising,
    volume,
    words: surgingWords(bearers, articlesBefore > 0 ? earlierBearers : [], WORDS_SHOWN),
  };
}

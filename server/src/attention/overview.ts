import type { Scope } from '@newsvane/shared/api/fields';
import type { Overview } from '@newsvane/shared/api/overview';
import type { RankedStory } from '@newsvane/shared/api/stories';
import { sumOf } from '@newsvane/shared/values/collections';
import { HOUR } from '@newsvane/shared/values/time';
import type { Queries } from '../db/pool';
import { toTimeAxis, type Axis } from './axis';
import { findStandings, loadLeaders, type Leader } from './leaders';
import { viewBefore, viewOf, type View } from './period';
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

async function withKeywords(db: Queries, standings: Standing[]): Promise<WordBearer[]> {
  const found = await loadStories(
    db,
    standings.map(({ storyId }) => storyId),
  );
  return standings.map(({ storyId, index }) => ({
    index,
    keywords: found.get(storyId)?.keywords ?? [],
  }));
}

interface Highlights extends Pick<Overview, 'top' | 'rising'> {
  bearers: WordBearer[];
  earlierBearers: WordBearer[];
}

/** Each part waits for the database several times, and the others are worked on meanwhile. */
async function highlightsOf(db: Queries, view: View, axis: Axis): Promise<Highlights> {
  const [norms, listed] = await Promise.all([
    loadNorms(db, view.to),
    loadListedSteps(db, axis, view.sites),
  ]);
  const contest: Contest = { view, norms, sort: 'index' };
  const describe = (leaders: Leader[]): Promise<RankedStory[]> =>
    describeLeaders(db, leaders, contest, { axis, listed });
  const leadersOf = async (period: View): Promise<Standing[]> =>
    (await findStandings(db, { ...contest, view: period }, STORIES_READ)).standings;

  const leading = leadersOf(view);
  const [rising, top, bearers, earlierBearers] = await Promise.all([
    findRising(db, contest).then(describe),
    leading
      .then((standings) => loadLeaders(db, standings.slice(0, STORIES_SHOWN), view))
      .then(describe),
    leading.then((standings) => withKeywords(db, standings)),
    leadersOf(viewBefore(view)).then((standings) => withKeywords(db, standings)),
  ]);
  return { top, rising, bearers, earlierBearers };
}

export async function overviewOf(db: Queries, scope: Scope): Promise<Overview> {
  const view = viewOf(scope);
  const axis = await sparklineAxisOf(db, view);
  const [{ top, rising, bearers, earlierBearers }, volume, articlesBefore] = await Promise.all([
    highlightsOf(db, view, axis),
    volumeOf(db, view, axis),
    countArticles(db, viewBefore(view)),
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

import type { Scope } from '@newsvane/shared/api/fields';
import type { Overview } from '@newsvane/shared/api/overview';
import { sumOf } from '@newsvane/shared/values/collections';
import { HOUR } from '@newsvane/shared/values/time';
import type { Queries } from '../db/pool';
import { axisOf, toTimeAxis } from './axis';
import type { Contest } from './candidates';
import { findLeaders, findLikelyLeaders, type Leader } from './leaders';
import { viewBefore, viewOf } from './period';
import { describeLeaders, loadSparklines, momentumIn } from './ranking';
import { scoreOf } from './score';
import { loadNorms } from './site-hour-store';
import { loadStories } from './summaries';
import { surgingWords, type WordBearer } from './surging-words';
import { volumeOf } from './volume';

const STORIES_SHOWN = 10;
const WORDS_SHOWN = 20;
/** How many leading stories the words are picked from. */
const STORIES_READ = 20;
const RISING_CANDIDATES = 60;
const RISING_WITHIN = 2 * HOUR;

/** The rising ones among the leaders of the view's last hours, scored over the whole view. */
async function findRising(db: Queries, contest: Contest): Promise<Leader[]> {
  const { view, norms } = contest;
  const to = Math.max(view.from, Math.min(view.to, Date.now()));
  const lastHours = { ...view, from: Math.max(view.from, to - RISING_WITHIN), to };
  const leaders = await findLikelyLeaders(db, { ...contest, view: lastHours }, RISING_CANDIDATES);
  return leaders
    .map((leader) => ({ leader, ...momentumIn(contest, leader) }))
    .filter(({ state }) => state === 'rising')
    .sort((a, b) => b.outlook - a.outlook)
    .slice(0, STORIES_SHOWN)
    .map(({ leader }) => ({
      ...leader,
      score: scoreOf(leader.tracks, view, norms) ?? leader.score,
    }));
}

async function withKeywords(db: Queries, leaders: Leader[]): Promise<WordBearer[]> {
  const found = await loadStories(
    db,
    leaders.map(({ storyId }) => storyId),
  );
  return leaders.map(({ storyId, score }) => ({
    keywords: found.get(storyId)?.keywords ?? [],
    index: score.index,
  }));
}

export async function overviewOf(db: Queries, scope: Scope): Promise<Overview> {
  const view = viewOf(scope);
  const before = viewBefore(view);
  const [sparklines, norms, earlierVolume] = await Promise.all([
    loadSparklines(db, view),
    loadNorms(db, view.to),
    volumeOf(db, before, axisOf(before, 1, 'UTC')),
  ]);
  const { axis } = sparklines;
  const contest: Contest = { view, norms, sort: 'index' };

  const [leaders, earlierLeaders, risers, volume] = await Promise.all([
    findLeaders(db, contest, STORIES_READ),
    earlierVolume.length > 0 ? findLeaders(db, { ...contest, view: before }, STORIES_READ) : [],
    findRising(db, contest),
    volumeOf(db, view, axis),
  ]);
  const [top, rising, bearers, earlierBearers] = await Promise.all([
    describeLeaders(db, leaders.slice(0, STORIES_SHOWN), contest, sparklines),
    describeLeaders(db, risers, contest, sparklines),
    withKeywords(db, leaders),
    withKeywords(db, earlierLeaders),
  ]);
  return {
    axis: toTimeAxis(axis),
    articles: sumOf(volume, ({ articles }) => articles),
    articlesBefore: sumOf(earlierVolume, ({ articles }) => articles),
    top,
    rising,
    volume,
    words: surgingWords(bearers, earlierBearers, WORDS_SHOWN),
  };
}

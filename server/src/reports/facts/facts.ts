import type { ArticleRow } from '@newsvane/shared/api/reader';
import type { ReprintFamily } from '@newsvane/shared/api/reprints';
import type { StoryState, StoryTrend } from '@newsvane/shared/api/stories';
import type { Risk } from '@newsvane/shared/api/watches';
import { axisOf, type Axis } from '../../attention/axis';
import { contains, enclose } from '../../attention/period';
import { articleRows } from '../../attention/reader';
import { totalsOf } from '../../attention/score';
import { loadListedSteps, loadNorms } from '../../attention/site-hour-store';
import { momentumOf } from '../../attention/state';
import { loadStories } from '../../attention/summaries';
import type { StoredTrack } from '../../attention/track';
import { trendOf } from '../../attention/trend';
import type { Queries } from '../../db/pool';
import { getTimeZone } from '../../preferences/preferences';
import { familiesOf } from '../../reprints/families';
import { loadRisks } from '../../watches/risks';
import { compare, periodBefore, type Comparison } from './comparison';
import { loadEvidence } from './evidence';
import { growthOf, type Sums } from './figures';
import { gapsOf, isCollected, type Gap } from './gaps';
import { leadingKeywords, type Keyword } from './keywords';
import { describeGroups, rankArticles, rankGroups, type LeadingStory } from './leaders';
import { hourlyCounts, type Subject } from './subject';

const CHART_STEPS = 40;
const STORIES_SHOWN = 10;
const KEYWORDS_SHOWN = 15;
const STORIES_FOR_KEYWORDS = 200;
/** Headlines and texts are read of the articles that drew most attention. */
const MOST_READ = 5000;

export interface ReadArticle extends ArticleRow {
  track: StoredTrack;
  risks: Risk[];
}

/** All that a report says, before it is put into words. */
export interface Facts extends Subject {
  timeZone: string;
  madeAt: number;
  /** Those of `tracks` that are dated within the period. */
  published: StoredTrack[];
  /** Those that are, or that drew attention in it. */
  countedArticles: number;
  /** A story's totals, or else the growth within the period. */
  sumsOf: (tracks: readonly StoredTrack[]) => Sums;
  axis: Axis;
  trend: StoryTrend;
  /** Of a story, as it is now. */
  state?: StoryState;
  stories: LeadingStory[];
  /** Most attention first. */
  articles: ReadArticle[];
  keywords: Keyword[];
  reprints: ReprintFamily[];
  collectedSites: string[];
  gaps: Gap[];
  comparison?: Comparison;
}

async function readArticles(
  db: Queries,
  { topic, riskWords }: Subject,
  tracks: readonly StoredTrack[],
): Promise<ReadArticle[]> {
  const byId = new Map(tracks.map((track) => [track.articleId, track]));
  const ids = [...byId.keys()];
  const query = topic.kind === 'watch' ? topic.query : null;
  const [rows, risks] = await Promise.all([
    articleRows(db, ids),
    loadRisks(db, { query, options: { riskWords } }, ids),
  ]);
  return rows.flatMap((row) => {
    const track = byId.get(row.id);
    return track ? { ...row, track, risks: risks.get(row.id) ?? [] } : [];
  });
}

async function surveyCollection(
  db: Queries,
  { view, tracks, countsBefore, ignoredSources }: Subject,
): Promise<Pick<Facts, 'collectedSites' | 'gaps' | 'comparison'>> {
  const bothPeriods = { ...view, ...enclose([periodBefore(view), view]) };
  const evidence = await loadEvidence(db, bothPeriods, ignoredSources);
  const collected = evidence.filter(isCollected);
  return {
    collectedSites: collected.map(({ site }) => site),
    gaps: collected.flatMap((ofSite) => gapsOf(ofSite, view)),
    comparison:
      countsBefore &&
      compare(view, evidence, { now: hourlyCounts(tracks, view), before: countsBefore }),
  };
}

export async function gatherFacts(db: Queries, subject: Subject): Promise<Facts> {
  const { topic, view, tracks } = subject;
  const [timeZone, norms] = await Promise.all([getTimeZone(db), loadNorms(db, view.to)]);
  const axis = axisOf(view, CHART_STEPS, timeZone);
  const groups = rankGroups(tracks, view, norms);
  const ranked = rankArticles(groups, view, norms);
  const wordyIds = groups.slice(0, STORIES_FOR_KEYWORDS).map(({ storyId }) => storyId);

  const [listed, stories, articles, wordy, reprints, collection] = await Promise.all([
    loadListedSteps(db, axis, view.sites),
    describeGroups(db, groups.slice(0, STORIES_SHOWN)),
    readArticles(db, subject, ranked.slice(0, MOST_READ)),
    loadStories(db, wordyIds),
    topic.kind === 'story' ? familiesOf(db, topic.story.id) : [],
    surveyCollection(db, subject),
  ]);
  return {
    ...subject,
    ...collection,
    timeZone,
    madeAt: Date.now(),
    published: tracks.filter(({ newsTime }) => contains(view, newsTime)),
    countedArticles: ranked.length,
    sumsOf: topic.kind === 'story' ? totalsOf : (some) => growthOf(some, view),
    axis,
    trend: trendOf(tracks, axis, norms, listed),
    state: topic.kind === 'story' ? momentumOf(tracks, Date.now(), norms).state : undefined,
    stories,
    articles,
    keywords: leadingKeywords(
      [...wordy.values()].flatMap(({ keywords }) => keywords),
      articles.map(({ title }) => title),
      KEYWORDS_SHOWN,
    ),
    reprints,
  };
}

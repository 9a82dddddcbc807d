import type { Mark } from '@newsvane/shared/api/marks';
import { Problem } from '@newsvane/shared/api/problem';
import type { ReportRequest } from '@newsvane/shared/api/reports';
import { DEFAULT_RISK_WORDS } from '@newsvane/shared/api/watches';
import { groupBy } from '@newsvane/shared/values/collections';
import { DAY, HOUR, MINUTE } from '@newsvane/shared/values/time';
import type { Axis } from '../../attention/axis';
import { lifeOf } from '../../attention/flows';
import { contains, isInView, viewOf, type View } from '../../attention/period';
import { loadStories } from '../../attention/summaries';
import type { StoredTrack } from '../../attention/track';
import { articlesIn, tracksOfArticles, tracksOfStories } from '../../attention/track-store';
import { articleCounts } from '../../attention/trend';
import { wholeLife } from '../../attention/trends';
import { volumeOf } from '../../attention/volume';
import type { Owner } from '../../channels/owner';
import type { Database, Queries } from '../../db/pool';
import { missing } from '../../http/missing';
import { findStory } from '../../stories/corrections';
import type { Story } from '../../stories/tables';
import { watchedArticles } from '../../watches/members';
import { watchSources } from '../../watches/tables';
import { ownWatch } from '../../watches/watches';
import { hoursIn, periodBefore, type HourlyCounts } from './comparison';

export const LONGEST_PERIOD = 366 * DAY;
const MOST_ARTICLES = 200_000;

export type Topic =
  | { kind: 'story'; story: Story }
  | { kind: 'watch'; name: string; query: string | null; marks: ReadonlyMap<number, Mark> }
  | { kind: 'period' };

/** What a report is about, and its articles. */
export interface Subject {
  topic: Topic;
  view: View;
  /** Published or still measured in the period, earliest first. */
  tracks: StoredTrack[];
  /** The period before. A story has none. */
  countsBefore?: HourlyCounts;
  riskWords: string[];
  /** Searches for the words of other watches. */
  ignoredSources: number[];
}

function hourAxis(view: View): Axis {
  return { ...view, now: view.to, start: view.from, stepMs: HOUR, steps: hoursIn(view) };
}

export function hourlyCounts(tracks: readonly StoredTrack[], view: View): HourlyCounts {
  const published = tracks.filter(({ newsTime }) => contains(view, newsTime));
  const bySite = [...groupBy(published, ({ site }) => site)];
  return new Map(bySite.map(([site, ofSite]) => [site, articleCounts(ofSite, hourAxis(view))]));
}

/** It ends now at the latest, or the time yet to come would read as a fall. */
function periodOf(request: ReportRequest): View {
  const asked = viewOf(request);
  const view = { ...asked, to: Math.min(asked.to, Date.now()) };
  if (view.to - view.from < MINUTE) throw new Problem(400, 'The period is empty, or yet to come.');
  if (view.to - view.from > LONGEST_PERIOD) {
    throw new Problem(400, 'A report covers 366 days at most.', 'period-too-long');
  }
  return view;
}

function refuseTooMany(articles: number): void {
  if (articles <= MOST_ARTICLES) return;
  const advice = 'Choose a shorter period or fewer sites.';
  throw new Problem(
    400,
    `A report covers ${MOST_ARTICLES} articles at most. ${advice}`,
    'too-many',
  );
}

async function loadStory(db: Queries, id: number): Promise<Story> {
  const currentId = await findStory(db, id);
  return (await loadStories(db, [currentId])).get(currentId) ?? missing('story', id);
}

async function storySubject(db: Queries, id: number, sites?: string[]): Promise<Subject> {
  const story = await loadStory(db, id);
  const all = (await tracksOfStories(db, [story.id])).get(story.id) ?? [];
  const tracks = all.filter(({ site }) => isInView({ sites }, site));
  const life = wholeLife(tracks);
  if (!life) throw new Problem(404, `Story ${id} has no analysed article on those sites.`);
  return {
    topic: { kind: 'story', story },
    view: { ...life, sites },
    tracks,
    riskWords: DEFAULT_RISK_WORDS,
    ignoredSources: [],
  };
}

async function searchesOfOthers(db: Queries, watchId: number): Promise<number[]> {
  const rows = await db.select().from(watchSources);
  const own = rows.filter((row) => row.watchId === watchId);
  return rows
    .map(({ sourceId }) => sourceId)
    .filter((id) => !own.some(({ sourceId }) => sourceId === id));
}

async function watchSubject(db: Database, owner: Owner, id: number, view: View): Promise<Subject> {
  const watch = await ownWatch(db, owner, id);
  const before = periodBefore(view);
  const members = await watchedArticles(db, watch, {
    from: new Date(before.from),
    to: new Date(view.to),
    site: view.sites && [...view.sites],
  });
  refuseTooMany(members.length);
  const marks = new Map(members.map((member) => [member.id, member.mark]));
  const all = await tracksOfArticles(db, [...marks.keys()]);
  const tracks = all.filter((track) => lifeOf(track).to > view.from);
  return {
    topic: { kind: 'watch', name: watch.options.name, query: watch.query, marks },
    view,
    tracks,
    countsBefore: hourlyCounts(all, before),
    riskWords: watch.options.riskWords,
    ignoredSources: await searchesOfOthers(db, watch.id),
  };
}

async function periodSubject(db: Queries, view: View): Promise<Subject> {
  const ids = await articlesIn(db, view, MOST_ARTICLES);
  refuseTooMany(ids.length);
  const before = periodBefore(view);
  const volume = await volumeOf(db, before, hourAxis(before));
  return {
    topic: { kind: 'period' },
    view,
    tracks: await tracksOfArticles(db, ids),
    countsBefore: new Map(volume.map((ofSite) => [ofSite.site, ofSite.counts])),
    riskWords: DEFAULT_RISK_WORDS,
    ignoredSources: [],
  };
}

export function loadSubject(db: Database, owner: Owner, request: ReportRequest): Promise<Subject> {
  const { storyId, watchId, site } = request;
  if (storyId) return storySubject(db, storyId, site);
  const view = periodOf(request);
  return watchId ? watchSubject(db, owner, watchId, view) : periodSubject(db, view);
}

import { max, type SQL } from 'drizzle-orm';
import { isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import { articleTerms, stories, storyArticles } from '../stories/tables';
import { unpackSubject } from './packing';
import { subjectOf } from './story-subject';
import { threadCues, threads, threadStories } from './tables';
import { leadsOf, toEpisode, Weave, type Episode, type Member, type Thread } from './weave';

/** A large story's subject is read from this many of its articles. */
const SAMPLE_SIZE = 12;

async function sampleArticles(db: Queries, storyIds: number[]): Promise<Map<number, number[]>> {
  const rows = await db
    .select({ storyId: storyArticles.storyId, articleId: storyArticles.articleId })
    .from(storyArticles)
    .where(isAmong(storyArticles.storyId, storyIds))
    .orderBy(storyArticles.storyId, storyArticles.articleId);
  const members = new Map(storyIds.map((id): [number, number[]] => [id, []]));
  for (const { storyId, articleId } of rows) members.get(storyId)?.push(articleId);
  return new Map([...members].map(([id, ids]) => [id, evenly(ids)]));
}

function evenly(ids: number[]): number[] {
  const stride = Math.ceil(ids.length / SAMPLE_SIZE);
  return ids.filter((_, index) => index % stride === 0);
}

/** Those of these stories that still exist, earliest first. */
export async function loadEpisodes(db: Queries, storyIds: number[]): Promise<Episode[]> {
  const found = await db
    .select({ id: stories.id, firstAt: stories.firstAt })
    .from(stories)
    .where(isAmong(stories.id, storyIds))
    .orderBy(stories.firstAt, stories.id);
  const samples = await sampleArticles(db, storyIds);
  const terms = await db
    .select({ id: articleTerms.articleId, wording: articleTerms.wording })
    .from(articleTerms)
    .where(isAmong(articleTerms.articleId, [...samples.values()].flat()));

  const wordings = new Map(terms.map(({ id, wording }) => [id, wording]));
  return found.map(({ id, firstAt }) => {
    const sample = (samples.get(id) ?? []).flatMap((articleId) => wordings.get(articleId) ?? []);
    return toEpisode(id, firstAt.getTime(), subjectOf(sample));
  });
}

export async function loadMembers(db: Queries, condition: SQL | undefined): Promise<Member[]> {
  const rows = await db.select().from(threadStories).where(condition);
  return rows.map((row) => ({ ...row, subject: unpackSubject(row.subject) }));
}

async function loadThreads(db: Queries, ids: number[]): Promise<Map<number, Thread>> {
  const rows = await db.select().from(threads).where(isAmong(threads.id, ids));
  return new Map(
    rows.map(({ id, size, subject, firstAt, lastAt }) => [
      id,
      {
        id,
        size,
        subject: unpackSubject(subject),
        firstTime: firstAt.getTime(),
        lastTime: lastAt.getTime(),
      },
    ]),
  );
}

/** The threads that these stories are in or could join: a bounded number for each. */
export async function loadWeave(
  db: Queries,
  episodes: Episode[],
  members: Member[],
): Promise<Weave> {
  const terms = [...new Set(episodes.flatMap(({ cues }) => cues))];
  const cues = await db.select().from(threadCues).where(isAmong(threadCues.term, terms));
  const ids = new Set([...cues.flatMap(leadsOf), ...members.map(({ threadId }) => threadId)]);
  const [last] = await db.select({ id: max(threads.id) }).from(threads);
  return new Weave(
    await loadThreads(db, [...ids]),
    new Map(cues.map((cue) => [cue.term, cue])),
    last?.id ?? 0,
  );
}

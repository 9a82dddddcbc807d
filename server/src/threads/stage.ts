import { eq } from 'drizzle-orm';
import { insertRows, isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import { hasPending } from '../work/pending';
import type { Stage } from '../work/stage';
import { loadEpisodes, loadMembers, loadWeave } from './load';
import { packSubject } from './packing';
import { threadCues, threads, threadStories } from './tables';
import type { Member, Weave } from './weave';

/** `storedIds` are the threads that were in the database before. */
async function saveThreads(tx: Queries, weave: Weave, storedIds: number[]): Promise<void> {
  const ended = storedIds.filter((id) => !weave.threads.has(id));
  await tx.delete(threads).where(isAmong(threads.id, ended));
  for (const id of ended.filter((id) => weave.currentId(id) !== id)) {
    await tx
      .update(threadStories)
      .set({ threadId: weave.currentId(id) })
      .where(eq(threadStories.threadId, id));
  }

  const rows = [...weave.changed]
    .flatMap((id) => weave.threads.get(id) ?? [])
    .map(({ id, size, subject, firstTime, lastTime }) => ({
      id,
      size,
      subject: packSubject(subject),
      firstAt: new Date(firstTime),
      lastAt: new Date(lastTime),
    }));
  await insertRows(tx, threads, rows, ['size', 'subject', 'firstAt', 'lastAt']);
}

async function saveCues(tx: Queries, weave: Weave): Promise<void> {
  const rows = [...weave.cues].map(([term, { latestId, strongestId }]) => ({
    term,
    latestId: weave.currentId(latestId),
    strongestId: weave.currentId(strongestId),
  }));
  await insertRows(tx, threadCues, rows, ['latestId', 'strongestId']);
}

async function saveMembers(tx: Queries, weave: Weave, members: Member[]): Promise<void> {
  const rows = members.map(({ storyId, threadId, subject }) => ({
    storyId,
    threadId: weave.currentId(threadId),
    subject: packSubject(subject),
  }));
  await insertRows(tx, threadStories, rows, ['threadId', 'subject']);
}

/** Each story may be new, changed, merged away or deleted. */
async function threadUp(tx: Queries, storyIds: number[]): Promise<void> {
  const episodes = await loadEpisodes(tx, storyIds);
  const members = await loadMembers(tx, isAmong(threadStories.storyId, storyIds));
  const weave = await loadWeave(tx, episodes, members);
  const storedIds = [...weave.threads.keys()];

  const existing = new Set(episodes.map(({ storyId }) => storyId));
  const gone = members.filter(({ storyId }) => !existing.has(storyId));
  for (const member of gone) weave.remove(member);
  const before = new Map(members.map((member) => [member.storyId, member]));
  const placed = episodes.map((episode) => ({
    ...episode,
    threadId: weave.place(episode, before.get(episode.storyId)),
  }));

  const goneIds = gone.map(({ storyId }) => storyId);
  await tx.delete(threadStories).where(isAmong(threadStories.storyId, goneIds));
  await saveThreads(tx, weave, storedIds);
  await saveCues(tx, weave);
  await saveMembers(tx, weave, placed);
}

/** Its queue holds stories, not articles. It keeps nothing in memory between batches. */
export const threadsStage: Stage = {
  name: 'threads',
  batchSize: 2000,
  expectsMore: (db) => hasPending(db, ['stories']),
  open: () => ({ process: threadUp }),
};

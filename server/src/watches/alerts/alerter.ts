import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '@newsvane/shared/values/collections';
import { and, eq, lte } from 'drizzle-orm';
import { queueMessage } from '../../channels/deliveries';
import type { Item } from '../../channels/message';
import { currentOwners } from '../../channels/owner';
import { insertRows, isAmong } from '../../db/bulk';
import { transact, type Queries } from '../../db/pool';
import { getTimeZone } from '../../preferences/preferences';
import { storyArticles } from '../../stories/tables';
import { loadMarks } from '../marks';
import { alerts, watches, watchMatches, type Levels, type StoredWatch } from '../tables';
import { channelsOfWatches } from '../watches';
import { findLead, loadMatches, type PlacedMatch } from './findings';
import { escalations, highestOf, levelsOf, type Standing } from './levels';
import { releaseTime } from './quiet-hours';
import { loadStandings } from './standings';
import { itemOf, WORDS } from './wording';

const MATCHES_AT_ONCE = 500;

/** Every article of the story carries it on, into whichever story it may later be put. */
async function noteTold(
  tx: Queries,
  watchId: number,
  matches: PlacedMatch[],
  told: Levels,
): Promise<void> {
  const behind = matches.filter((match) => !isDeepStrictEqual(match.told ?? {}, told));
  if (behind.length === 0) return;
  const ids = behind.map(({ articleId }) => articleId);
  await tx
    .update(watchMatches)
    .set({ told })
    .where(and(eq(watchMatches.watchId, watchId), isAmong(watchMatches.articleId, ids)));
}

/** The alert that a story has earned, if any. */
async function judgeStory(
  tx: Queries,
  watch: StoredWatch,
  story: Standing,
  matches: PlacedMatch[],
): Promise<Item | undefined> {
  const { alerts: rules, language } = watch.options;
  const told = highestOf(matches.map((match) => match.told));
  const news = matches.filter(({ isNews }) => isNews);
  const levels = levelsOf(story, rules, news.length > 0);
  const triggers = escalations(told, levels);

  const isOnlyNew = triggers.length === 1 && triggers[0] === 'newStory';
  const speakers = (isOnlyNew ? news : matches).map(({ articleId }) => articleId);
  const found = triggers.length > 0 ? await findLead(tx, watch, speakers) : undefined;
  const isWorthTelling = found && (!rules.flaggedOnly || found.risks.length > 0);
  await noteTold(tx, watch.id, matches, isWorthTelling ? highestOf([told, levels]) : told);
  return isWorthTelling ? itemOf({ ...found, story, triggers }, language) : undefined;
}

async function sendAlerts(
  tx: Queries,
  earned: { watch: StoredWatch; item: Item }[],
): Promise<void> {
  if (earned.length === 0) return;
  const now = new Date();
  const timeZone = await getTimeZone(tx);
  const channels = await channelsOfWatches(
    tx,
    earned.map(({ watch }) => watch.id),
  );
  const rows = earned.map(({ watch, item }) => ({
    owner: watch.owner,
    watchId: watch.id,
    item,
    createdAt: now,
  }));
  await insertRows(tx, alerts, rows);
  for (const { watch, item } of earned) {
    const { id, options } = watch;
    const { name, language, quietHours } = options;
    await queueMessage(
      tx,
      channels.get(id) ?? [],
      { kind: 'alert', title: WORDS[language].alert(name), watch: { id, name }, items: [item] },
      { notBefore: releaseTime(quietHours, now, timeZone) },
    );
  }
}

async function judgeDue(tx: Queries, watchIds: number[], articleIds: number[]): Promise<void> {
  // The lock keeps a second process from judging the same story at the same time.
  const locked = await tx.select().from(watches).where(isAmong(watches.id, watchIds)).for('update');
  const isOfWatches = isAmong(watchMatches.watchId, watchIds);
  // Before any figure is read, so that what arrives from here on makes them due again.
  await tx
    .update(watchMatches)
    .set({ dueAt: null })
    .where(and(isOfWatches, isAmong(watchMatches.articleId, articleIds)));

  const placed = await tx
    .selectDistinct({ id: storyArticles.storyId })
    .from(storyArticles)
    .where(isAmong(storyArticles.articleId, articleIds));
  const storyIds = placed.map(({ id }) => id);
  const all = await loadMatches(tx, and(isOfWatches, isAmong(storyArticles.storyId, storyIds)));
  const matchesOf = groupBy(all, ({ watchId }) => watchId);
  const standings = await loadStandings(tx, storyIds);
  const marks = await loadMarks(tx, watchIds);
  const owners = await currentOwners(tx);

  const earned: { watch: StoredWatch; item: Item }[] = [];
  for (const watch of locked.filter(({ owner, options }) => owners.has(owner) && !options.paused)) {
    const relevant = (matchesOf.get(watch.id) ?? []).filter((match) => marks.isRelevant(match));
    for (const [storyId, matches] of groupBy(relevant, (match) => match.storyId)) {
      const story = standings.get(storyId);
      const item = story && (await judgeStory(tx, watch, story, matches));
      if (item) earned.push({ watch, item });
    }
  }
  await sendAlerts(tx, earned);
}

/** Judges the stories in which something has happened, and queues their alerts. */
export async function raiseAlerts(db: Queries, signal?: AbortSignal): Promise<void> {
  while (!signal?.aborted) {
    const due = await db
      .select({ watchId: watchMatches.watchId, articleId: watchMatches.articleId })
      .from(watchMatches)
      .where(lte(watchMatches.dueAt, new Date()))
      .orderBy(watchMatches.dueAt)
      .limit(MATCHES_AT_ONCE);
    if (due.length === 0) return;
    const watchIds = [...new Set(due.map(({ watchId }) => watchId))];
    const articleIds = [...new Set(due.map(({ articleId }) => articleId))];
    await transact(db, (tx) => judgeDue(tx, watchIds, articleIds));
  }
}

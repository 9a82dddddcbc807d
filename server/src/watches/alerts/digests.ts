import { siteName } from '@newsvane/shared/sites/names';
import { groupBy } from '@newsvane/shared/values/collections';
import { and, eq, lte } from 'drizzle-orm';
import { queueMessage } from '../../channels/deliveries';
import type { Item } from '../../channels/message';
import { currentOwners } from '../../channels/owner';
import { isAmong } from '../../db/bulk';
import { transact, type Queries } from '../../db/pool';
import { getTimeZone } from '../../preferences/preferences';
import { loadMarks } from '../marks';
import { searchesOfWatches } from '../searches';
import { watches, watchMatches, type StoredWatch } from '../tables';
import { channelsOfWatches, nextDigestTime } from '../watches';
import { findLead, loadMatches } from './findings';
import { releaseTime } from './quiet-hours';
import { loadStandings } from './standings';
import { itemOf, WORDS, type Finding } from './wording';

/** Takes the matches that no digest has had. Flagged stories come first, then the widest carried. */
async function takeFindings(tx: Queries, watch: StoredWatch): Promise<Finding[]> {
  const isItsOwn = eq(watchMatches.watchId, watch.id);
  const waiting = await loadMatches(tx, and(isItsOwn, eq(watchMatches.awaitsDigest, true)));
  const taken = waiting.map(({ articleId }) => articleId);
  await tx
    .update(watchMatches)
    .set({ awaitsDigest: false })
    .where(and(isItsOwn, isAmong(watchMatches.articleId, taken)));

  const marks = await loadMarks(tx, [watch.id]);
  const relevant = waiting.filter((match) => marks.isRelevant(match));
  const byStory = groupBy(relevant, ({ storyId }) => storyId);
  const findings: Finding[] = [];
  for (const story of (await loadStandings(tx, [...byStory.keys()])).values()) {
    const articleIds = (byStory.get(story.id) ?? []).map(({ articleId }) => articleId);
    const found = await findLead(tx, watch, articleIds);
    if (found) findings.push({ ...found, story });
  }
  const isFlagged = ({ risks }: Finding): number => Number(risks.length > 0);
  return findings.sort(
    (a, b) => isFlagged(b) - isFlagged(a) || b.story.sites.length - a.story.sites.length,
  );
}

/** A site that does not answer must not pass for one that has nothing to say. */
async function warningsOf(
  tx: Queries,
  { id, options: { language } }: StoredWatch,
): Promise<Item[]> {
  const searches = (await searchesOfWatches(tx, [id])).get(id) ?? [];
  const silent = searches.filter(({ failure, waitingForBrowser }) => failure ?? waitingForBrowser);
  const { searchFailed, incomplete } = WORDS[language];
  return [...new Set(silent.map(({ site }) => site))].map((site) => ({
    title: searchFailed(siteName(site, language)),
    url: null,
    lines: [incomplete],
  }));
}

async function sendDigest(tx: Queries, id: number, now: Date): Promise<void> {
  const isStillDue = and(eq(watches.id, id), lte(watches.nextDigestAt, now));
  const [watch] = await tx.select().from(watches).where(isStillDue).for('update');
  if (!watch) return;
  const timeZone = await getTimeZone(tx);
  // Counted from now, so that all the times that a sleep has missed make one digest.
  const nextDigestAt = nextDigestTime(watch.options, now, timeZone);
  await tx.update(watches).set({ nextDigestAt }).where(eq(watches.id, id));
  if (!(await currentOwners(tx)).has(watch.owner)) return;

  const { name, language, quietHours } = watch.options;
  const words = WORDS[language];
  const stories = (await takeFindings(tx, watch)).map((finding) => itemOf(finding, language));
  const nothing = { title: words.nothingNew, url: null, lines: [] };
  const items = [...(await warningsOf(tx, watch)), ...(stories.length > 0 ? stories : [nothing])];
  await queueMessage(
    tx,
    (await channelsOfWatches(tx, [id])).get(id) ?? [],
    { kind: 'digest', title: words.digest(name, stories.length), watch: { id, name }, items },
    { notBefore: releaseTime(quietHours, now, timeZone) },
  );
}

export async function sendDueDigests(db: Queries, now: Date): Promise<void> {
  const due = await db
    .select({ id: watches.id })
    .from(watches)
    .where(lte(watches.nextDigestAt, now));
  for (const { id } of due) await transact(db, (tx) => sendDigest(tx, id, now));
}

import { listName, siteName } from '@newsvane/shared/sites/names';
import { MINUTE } from '@newsvane/shared/values/time';
import { and, eq, isNotNull, lte, not } from 'drizzle-orm';
import { queueMessage } from '../../channels/deliveries';
import type { Item } from '../../channels/message';
import { currentOwners } from '../../channels/owner';
import { channels } from '../../channels/tables';
import { sources, type StoredSource } from '../../crawl/sources/tables';
import { insertRows, isAmong } from '../../db/bulk';
import { transact, type Queries } from '../../db/pool';
import { alerts, brokenSources } from '../tables';
import { WORDS } from './wording';

/** A failure that its retries mend within this time is not worth anyone's attention. */
const GRACE_MS = 10 * MINUTE;

/** A notice belongs to no watch that could name a language, so it is written in both. */
function noticeOf({ site, list, name, words, failureCause, failureMessage }: StoredSource): Item {
  // The words of a search are its watch's owner's, and not the admin's to see.
  const part = words ? '搜索' : (name ?? listName(site, list ?? '', 'zh'));
  const reasons =
    failureCause === 'login'
      ? [WORDS.zh.loginExpired, WORDS.en.loginExpired]
      : [failureMessage ?? ''];
  return {
    title: [siteName(site, 'zh'), part].filter(Boolean).join(' · '),
    url: null,
    lines: reasons,
  };
}

async function tellAdmins(tx: Queries, items: Item[], now: Date): Promise<void> {
  const owners = [...(await currentOwners(tx))];
  const admins = owners.filter(([, role]) => role === 'admin').map(([owner]) => owner);
  const rows = admins.flatMap((owner) => items.map((item) => ({ owner, item, createdAt: now })));
  await insertRows(tx, alerts, rows);
  const recipients = await tx
    .select()
    .from(channels)
    .where(and(isAmong(channels.owner, admins), eq(channels.sourceNotices, true)));
  const title = `${WORDS.zh.broken} / ${WORDS.en.broken}`;
  await queueMessage(tx, recipients, { kind: 'source', title, items });
}

/** Tells the admins of each broken source once, and again only if it has worked in between. */
export async function noticeBrokenSources(db: Queries, now: Date): Promise<void> {
  const failing = await db
    .select()
    .from(sources)
    .where(and(eq(sources.enabled, true), isNotNull(sources.failureCause)));
  const ids = failing.map(({ id }) => id);
  await db.delete(brokenSources).where(not(isAmong(brokenSources.sourceId, ids)));
  if (failing.length === 0) return;

  await transact(db, async (tx) => {
    const seen = ids.map((sourceId) => ({ sourceId, since: now, isTold: false }));
    await insertRows(tx, brokenSources, seen, {});
    const hasLasted = lte(brokenSources.since, new Date(now.getTime() - GRACE_MS));
    const isDue = and(eq(brokenSources.isTold, false), hasLasted);
    const due = await tx.select().from(brokenSources).where(isDue).for('update');
    const broken = failing.filter(({ id }) => due.some(({ sourceId }) => sourceId === id));
    if (broken.length === 0) return;
    await tx.update(brokenSources).set({ isTold: true }).where(isDue);
    // All of a site's searches fail together.
    const notices = new Map(broken.map(noticeOf).map((item) => [JSON.stringify(item), item]));
    await tellAdmins(tx, [...notices.values()], now);
  });
}

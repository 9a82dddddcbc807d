import type { listAlerts } from '@newsvane/shared/api/alerts';
import type { ReplyOf, ValidRequestOf } from '@newsvane/shared/api/endpoint';
import { DAY } from '@newsvane/shared/values/time';
import { and, desc, eq, lt } from 'drizzle-orm';
import type { Owner } from '../../channels/owner';
import type { Queries } from '../../db/pool';
import { alerts, mutedArticles, watchMatches } from '../tables';

const KEEP_FOR = 90 * DAY;

export async function pageOfAlerts(
  db: Queries,
  owner: Owner,
  { watchId, limit, offset }: ValidRequestOf<typeof listAlerts>['query'],
): Promise<ReplyOf<typeof listAlerts>> {
  const which = and(eq(alerts.owner, owner), watchId ? eq(alerts.watchId, watchId) : undefined);
  const page = await db
    .select()
    .from(alerts)
    .where(which)
    .orderBy(desc(alerts.id))
    .limit(limit)
    .offset(offset);
  return {
    total: await db.$count(alerts, which),
    alerts: page.map(({ item, ...row }) => ({
      id: row.id,
      watchId: row.watchId,
      storyId: item.story?.id ?? null,
      triggers: item.triggers ?? [],
      title: item.title,
      url: item.url,
      lines: item.lines,
      createdAt: row.createdAt.toISOString(),
    })),
  };
}

export async function pruneHistory(db: Queries): Promise<void> {
  const longAgo = new Date(Date.now() - KEEP_FOR);
  await db.delete(alerts).where(lt(alerts.createdAt, longAgo));
  await db.delete(mutedArticles).where(lt(mutedArticles.mutedAt, longAgo));
  await db
    .delete(watchMatches)
    .where(and(lt(watchMatches.matchedAt, longAgo), eq(watchMatches.awaitsDigest, false)));
}

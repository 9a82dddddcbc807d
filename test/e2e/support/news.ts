import type { Totals } from '@newsvane/shared/api/figures';
import { HOUR, MINUTE } from '@newsvane/shared/values/time';
import { eq } from 'drizzle-orm';
import { articles, articleTexts, readings } from '../../../server/src/articles/tables';
import type { Article, Reading } from '../../../server/src/articles/tables';
import { addressOf } from '../../portals/answer';
import { inventedWorld } from '../../portals/news/invented';
import type { PortalArticle, PortalId } from '../../portals/world';
import { until } from './pages';
import type { Rig } from './rig';

export type Published = PortalArticle & { url: string; counts: Totals };

const INVENTED = inventedWorld(new Date()).articles;

/** Puts a new article on a portal, where only a visit finds it. */
export function publish(rig: Rig, site: PortalId, changes: Partial<Published> = {}): Published {
  const used = rig.world.articles.filter((article) => article.site === site).length;
  const invented = INVENTED.filter((article) => article.site === site).at(-1 - used);
  if (!invented) throw new Error(`There is no more invented news for ${site}.`);
  const article = {
    ...invented,
    url: addressOf(invented),
    publishedAt: new Date(Math.floor(Date.now() / MINUTE) * MINUTE - HOUR),
    counts: { views: 5000 + used, comments: 100 + used, participants: 700 + used },
    unlisted: true,
    ...changes,
  };
  rig.world.articles.push(article);
  return article;
}

export type Stored = Article & { body?: string; readings: Reading[] };

export async function storedArticles({ server: { db } }: Rig): Promise<Stored[]> {
  const rows = await db
    .select()
    .from(articles)
    .leftJoin(articleTexts, eq(articleTexts.articleId, articles.id))
    .orderBy(articles.id);
  const taken = await db.select().from(readings).orderBy(readings.observedAt);
  return rows.map((row) => ({
    ...row.articles,
    body: row.article_texts?.body,
    readings: taken.filter((reading) => reading.articleId === row.articles.id),
  }));
}

export async function storedAt(rig: Rig, url: string): Promise<Stored | undefined> {
  return (await storedArticles(rig)).find((article) => article.url === url);
}

/** The stored article, once the counts that its page renders late have arrived too. */
export function arrival(rig: Rig, { url }: { url: string }): Promise<Stored> {
  return until(async () => {
    const stored = await storedAt(rig, url);
    if (!stored?.readings.length) throw new Error(`${url} has not arrived with its counts.`);
    return stored;
  });
}

/**
 * Reads an ordinary article to its late counts. Any page that was opened before it has by then had
 * its turn, so that what has not been sent never will be.
 */
export async function readAnotherArticle(rig: Rig, site: PortalId = 'sohu'): Promise<Published> {
  const article = publish(rig, site);
  const page = await rig.visit(article.url);
  await arrival(rig, article);
  await page.close();
  return article;
}

import { eq, sql } from 'drizzle-orm';
import { articles, articleTexts } from '../articles/tables';
import { incoming, insertRows, isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import { segment } from '../text/segmenter';
import { markPending } from '../work/pending';
import type { Stage, StageWorker } from '../work/stage';
import { describeStories } from './describe';
import { lockLedger } from './ledger';
import { loadGroups, storiesOnDays } from './load';
import { Grouping } from './matching/grouping';
import { daysAround } from './matching/neighbourhood';
import { encodeTerms, OPENING_LENGTH, passagesOf, termsOf } from './matching/terms';
import { retireStories } from './redirects';
import { articleTerms, storyArticles, storyLedger } from './tables';

class Assigner implements StageWorker {
  private grouping = new Grouping(0);
  private revision = -1;
  private readonly days = new Set<number>();
  private readonly storyIds = new Set<number>();

  async process(tx: Queries, articleIds: number[]): Promise<void> {
    const ledger = await lockLedger(tx);
    if (ledger.revision !== this.revision || this.grouping.size > 60_000) {
      this.grouping = new Grouping(ledger.lastStoryId);
      this.revision = ledger.revision;
      this.days.clear();
      this.storyIds.clear();
    }
    const { grouping } = this;
    const rows = await tx
      .select({
        id: articles.id,
        title: articles.title,
        site: articles.site,
        newsTime: articles.newsTime,
        contentDigest: articles.contentDigest,
        opening: sql<string | null>`left(${articleTexts.body}, ${OPENING_LENGTH})`,
      })
      .from(articles)
      .leftJoin(articleTexts, eq(articleTexts.articleId, articles.id))
      .where(isAmong(articles.id, articleIds));
    const words = await segment(
      rows.flatMap((row) => passagesOf(row.title, row.opening ?? '')),
      ledger.vocabulary,
    );
    const read = new Map(
      rows.map((row, index) => [
        row.id,
        { ...row, terms: termsOf(words.slice(index * 3, index * 3 + 3)) },
      ]),
    );

    const days = [...new Set(rows.flatMap((row) => daysAround(row.newsTime.getTime())))].filter(
      (day) => !this.days.has(day),
    );
    const homes = await tx
      .select()
      .from(storyArticles)
      .where(isAmong(storyArticles.articleId, articleIds));
    const wanted = [...(await storiesOnDays(tx, days)), ...homes.map((home) => home.storyId)];
    const missing = wanted.filter((id) => !this.storyIds.has(id));
    for (const group of await loadGroups(tx, missing)) grouping.restore(group);
    for (const id of missing) this.storyIds.add(id);
    for (const day of days) this.days.add(day);

    for (const id of articleIds) {
      const row = read.get(id);
      if (row) grouping.place([{ ...row, time: row.newsTime.getTime() }]);
      else grouping.remove(id);
    }

    const { groups, placements, retired } = grouping.takeChanges();
    for (const { id } of groups) this.storyIds.add(id);
    const deleted = articleIds.filter((id) => !read.has(id));
    await tx.delete(articleTerms).where(isAmong(articleTerms.articleId, deleted));
    await tx.delete(storyArticles).where(isAmong(storyArticles.articleId, deleted));
    await insertRows(
      tx,
      articleTerms,
      [...read.values()].map(({ id, opening: _, terms, ...row }) => ({
        ...row,
        articleId: id,
        generation: ledger.generation,
        terms: encodeTerms(terms),
      })),
      {
        newsTime: incoming(articleTerms.newsTime),
        site: incoming(articleTerms.site),
        title: incoming(articleTerms.title),
        contentDigest: incoming(articleTerms.contentDigest),
        generation: incoming(articleTerms.generation),
        terms: incoming(articleTerms.terms),
      },
    );
    await insertRows(
      tx,
      storyArticles,
      [...placements].map(([articleId, group]) => ({ articleId, storyId: group.id })),
      { storyId: incoming(storyArticles.storyId) },
    );
    await describeStories(tx, groups);
    await retireStories(tx, new Map([...retired].filter(([id]) => id <= ledger.lastStoryId)));
    await tx.update(storyLedger).set({ lastStoryId: grouping.lastGroupId });
    await markPending(tx, ['attention'], [...placements.keys(), ...deleted]);
  }
}

export const storiesStage: Stage = { name: 'stories', batchSize: 500, open: () => new Assigner() };

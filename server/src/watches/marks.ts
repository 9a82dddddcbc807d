import type { ValidRequestOf } from '@newsvane/shared/api/endpoint';
import { NO_MARK, type Mark, type setMark } from '@newsvane/shared/api/marks';
import { and, eq } from 'drizzle-orm';
import { articles } from '../articles/tables';
import { isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import { missing } from '../http/missing';
import { resolveStoryId } from '../stories/redirects';
import { storyRedirects } from '../stories/tables';
import { watchMarks } from './tables';

interface Placed {
  watchId: number;
  articleId: number;
  storyId: number | null;
}

/** Some watches' marks, under the ids that their stories have today. */
class Marks {
  constructor(private readonly byKey: ReadonlyMap<string, Mark>) {}

  ofStory(watchId: number, storyId: number | null): Mark {
    return this.byKey.get(`${watchId} story ${storyId}`) ?? NO_MARK;
  }

  /** Its own, where it says anything, and otherwise its story's. */
  ofArticle({ watchId, articleId, storyId }: Placed): Mark {
    const ofStory = this.ofStory(watchId, storyId);
    const own = this.byKey.get(`${watchId} article ${articleId}`);
    return own
      ? { tone: own.tone ?? ofStory.tone, handled: own.handled || ofStory.handled }
      : ofStory;
  }

  isRelevant(article: Placed): boolean {
    return this.ofArticle(article).tone !== 'irrelevant';
  }
}

export async function loadMarks(db: Queries, watchIds: readonly number[]): Promise<Marks> {
  const wasMerged = and(
    eq(watchMarks.subject, 'story'),
    eq(storyRedirects.formerId, watchMarks.subjectId),
  );
  const rows = await db
    .select({ mark: watchMarks, mergedInto: storyRedirects.storyId })
    .from(watchMarks)
    .leftJoin(storyRedirects, wasMerged)
    .where(isAmong(watchMarks.watchId, watchIds))
    // Where two marked stories have become one, the later mark stands.
    .orderBy(watchMarks.markedAt);
  const entries = rows.map(({ mark, mergedInto }): [string, Mark] => [
    `${mark.watchId} ${mark.subject} ${mergedInto ?? mark.subjectId}`,
    { tone: mark.tone, handled: mark.handled },
  ]);
  return new Marks(new Map(entries));
}

export async function saveMark(
  db: Queries,
  watchId: number,
  { subject, subjectId, tone, handled }: ValidRequestOf<typeof setMark>['body'],
): Promise<void> {
  const exists =
    subject === 'story'
      ? await resolveStoryId(db, subjectId)
      : await db.$count(articles, eq(articles.id, subjectId));
  if (!exists) missing(subject, subjectId);
  const mark = { tone, handled, markedAt: new Date() };
  await db
    .insert(watchMarks)
    .values({ watchId, subject, subjectId, ...mark })
    .onDuplicateKeyUpdate({ set: mark });
}

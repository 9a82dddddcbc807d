import { DAY, HOUR, MINUTE } from '@newsvane/shared/values/time';
import { articles, readings } from '../../server/src/articles/tables';
import { attentionStage, updateAttention } from '../../server/src/attention/stage';
import { insertRows } from '../../server/src/db/bulk';
import { digestOf } from '../../server/src/db/digest';
import type { Queries } from '../../server/src/db/pool';
import { stories, storyArticles } from '../../server/src/stories/tables';

export const ARCHIVE = { start: Date.UTC(2025, 0, 1), days: 24, articlesPerDay: 10_000 };

const PORTALS = ['sohu', 'netease', 'sina', 'ifeng'];
const LISTS = ['weibo', 'baidu', 'toutiao', 'zhihu', 'douyin', 'bilibili'];
const OTHERS = Array.from({ length: 20 }, (_, index) => `paper${index}.example`);
const SITES = [...PORTALS, ...PORTALS, ...PORTALS, ...PORTALS, ...LISTS, ...OTHERS];
/** Hours after publication. */
const COUNTERS_READ_AT = [0.3, 1, 2, 4, 8, 16, 28, 48, 72];

type NewReading = Required<typeof readings.$inferInsert>;

let seed = 7878;

/** The minimal standard generator, so that every run has the same archive. */
export function random(): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}

function logNormal(sigma: number): number {
  return Math.exp(sigma * Math.sqrt(-2 * Math.log(random())) * Math.cos(2 * Math.PI * random()));
}

function readingsOf(articleId: number, site: string, time: number, appeal: number): NewReading[] {
  const unknown = {
    views: null,
    comments: null,
    participants: null,
    likes: null,
    topicViews: null,
  };
  const at = (hours: number): NewReading => ({
    ...unknown,
    articleId,
    observedAt: new Date(time + Math.round(hours * HOUR)),
    list: '',
    heat: null,
    rank: null,
  });
  if (PORTALS.includes(site)) {
    const audience = 2000 * (1 + PORTALS.indexOf(site)) * appeal * logNormal(1.3);
    const talk = 0.01 * logNormal(0.7);
    return COUNTERS_READ_AT.map((hours) => {
      const views = Math.round((audience * hours) / (hours + 5));
      return { ...at(hours), views, comments: Math.round(views * talk) };
    });
  }
  const hoursListed = LISTS.includes(site) ? Math.min(48, Math.ceil(3.5 * logNormal(0.8))) : 0;
  return Array.from({ length: hoursListed }, (_, hours) => ({
    ...at(hours),
    list: site,
    rank: Math.ceil((50 * random()) / Math.sqrt(appeal)),
  }));
}

/** Three stories in four have one article, and the largest have 200. */
async function writeDay(db: Queries, day: number): Promise<void> {
  const articleRows: (typeof articles.$inferInsert)[] = [];
  const storyRows: (typeof stories.$inferInsert)[] = [];
  const members: (typeof storyArticles.$inferInsert)[] = [];
  const readingRows: NewReading[] = [];
  const firstId = day * ARCHIVE.articlesPerDay + 1;

  while (articleRows.length < ARCHIVE.articlesPerDay) {
    const storyId = firstId + articleRows.length;
    const size = Math.min(
      Math.floor(random() ** -0.55),
      200,
      ARCHIVE.articlesPerDay - articleRows.length,
    );
    const begins =
      ARCHIVE.start + Math.round((day + articleRows.length / ARCHIVE.articlesPerDay) * DAY);
    const times = Array.from({ length: size }, (_, index) =>
      index === 0 ? begins : begins + Math.round(180 * logNormal(1)) * MINUTE,
    );
    const title = `第${storyId}号事件的一个长度平常的标题`;
    for (const [index, time] of times.entries()) {
      const id = storyId + index;
      const site = SITES[Math.floor(random() * SITES.length)] ?? '';
      const [newsTime, digest] = [new Date(time), digestOf(String(id))];
      articleRows.push({
        id,
        title,
        site,
        newsTime,
        url: `https://news.example/${id}.html`,
        publishedAt: LISTS.includes(site) ? null : newsTime,
        firstSeenAt: newsTime,
        hasBody: false,
        onlyCaptured: false,
        contentDigest: digest,
        firstAlias: digest,
      });
      members.push({ articleId: id, storyId });
      readingRows.push(...readingsOf(id, site, time, Math.sqrt(size)));
    }
    storyRows.push({
      id: storyId,
      title,
      keywords: Array.from({ length: 5 }, () => `词${Math.floor(5000 * random() ** 3)}`),
      extract: title.repeat(6),
      articleCount: size,
      firstAt: new Date(begins),
      lastAt: new Date(Math.max(...times)),
    });
  }
  await insertRows(db, articles, articleRows);
  await insertRows(db, stories, storyRows);
  await insertRows(db, storyArticles, members);
  await insertRows(db, readings, readingRows);
}

/** Writes invented articles, stories and readings straight into their tables. */
export async function writeArchive(db: Queries): Promise<void> {
  for (let day = 0; day < ARCHIVE.days; day++) await db.transaction((tx) => writeDay(tx, day));
}

/** Runs the attention stage over the whole archive, in its usual batches. */
export async function analyseArchive(db: Queries): Promise<void> {
  const { batchSize } = attentionStage;
  for (let done = 0; done < ARCHIVE.days * ARCHIVE.articlesPerDay; done += batchSize) {
    const ids = Array.from({ length: batchSize }, (_, index) => done + index + 1);
    await db.transaction((tx) => updateAttention(tx, ids));
  }
}

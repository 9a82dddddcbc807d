import { search } from '@newsvane/shared/api/search';
import { listStories } from '@newsvane/shared/api/stories';
import { sql } from 'drizzle-orm';
import { expect, onTestFinished, test } from 'vitest';
import { createTestDatabase } from '../../test/support/database';
import { startTestServer } from '../../test/support/server';
import { migrate, migrationStatements } from './db/migrate';
import { connect } from './db/pool';

const TITLE = '青岚市地铁四号线今日开通';
const TIME = '2026-03-02 01:00:00';

/** One analysed article with a reading, as the first schema held it. */
const FIRST_ROWS = [
  sql`insert into articles
    (id, title, site, firstSeenAt, newsTime, hasBody, contentDigest, onlyCaptured, firstAlias)
    values (1, ${TITLE}, 'qinglan.example', ${TIME}, ${TIME}, true, 'digest', false, 'alias')`,
  sql`insert into article_texts (articleId, body) values (1, compress('全线设站二十一座。'))`,
  sql`insert into readings (articleId, observedAt, list, views)
    values (1, '2026-03-02 03:00:00', '', 5200)`,
  sql`insert into stories (id, title, keywords, extract, articleCount, firstAt, lastAt)
    values (7, ${TITLE}, '[]', '', 1, ${TIME}, ${TIME})`,
  sql`insert into story_articles (articleId, storyId) values (1, 7)`,
  sql`insert into stage_attempts (stage, workId, number) values ('attention', 1, 1)`,
  sql`insert into search_segments (id, size, struck, catalogue) values (1, 23, '', 'unreadable')`,
  sql`insert into search_articles (articleId, segmentId, size) values (1, 1, 23)`,
];

test('news stored under the first schema is still found, ranked and summed', async () => {
  const database = await createTestDatabase();
  onTestFinished(database.drop);
  const earlier = connect({ uri: database.url });
  const statements = migrationStatements();
  const firstAdded = statements.findIndex((statement) => statement.includes('TABLE `guesses`'));
  await migrate(earlier, statements.slice(0, firstAdded));
  for (const statement of FIRST_ROWS) await earlier.execute(statement);
  await earlier.$client.end();

  const { api, db, settled, close } = await startTestServer({ DATABASE_URL: database.url });
  onTestFinished(close);
  await settled();
  // A process of that version would take a run of ids for one id, so it must fail instead.
  await expect(db.execute(sql`select subjectId from pending_work`)).rejects.toThrow('subjectId');
  expect(await api(search, { query: { q: '二十一座' } })).toMatchObject({
    total: 1,
    hits: [{ title: TITLE }],
  });
  const { stories } = await api(listStories, { query: { from: '2026-03-01', to: '2026-03-04' } });
  expect(stories).toMatchObject([{ id: 7, title: TITLE, totals: { views: 5200 } }]);
});

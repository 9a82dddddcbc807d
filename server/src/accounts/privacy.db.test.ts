import { randomUUID } from 'node:crypto';
import { createClient } from '@newsvane/shared/api/client';
import { postCaptures } from '@newsvane/shared/api/captures';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { openTestContext } from '../../../test/support/server';
import { articles } from '../articles/tables';
import { listTables } from '../backups/catalogue';
import { withOwnConnection } from '../db/pool';
import { startServer } from '../server';
import { untilAnalysed } from '../work/pending';
import { credentials, users } from './tables';
import { issueCredential } from './tokens';

test('no table and no log ties a captured article to its reader', async () => {
  const context = await openTestContext();
  onTestFinished(context.close);
  const { db } = context;
  const logged: string[] = [];
  const log = pino({ level: 'trace' }, { write: (line) => void logged.push(line) });
  const { url, stop } = await startServer({ ...context, log });
  onTestFinished(stop);

  // Ids and names that nothing else could have, so that any copy of them shows.
  const [userId, browserId] = [7_770_001, 7_770_002];
  await db
    .insert(users)
    .values({ id: userId, name: '读者甲', role: 'analyst', createdAt: new Date() });
  const browser = { kind: 'browser', role: 'collector', name: '甲的浏览器', userId } as const;
  const token = await issueCredential(db, browser);
  await db.update(credentials).set({ id: browserId });

  const dump = () =>
    withOwnConnection(db, async (connection) => {
      const dumped: Record<string, string> = {};
      for (const table of await listTables(connection)) {
        dumped[table] = JSON.stringify((await connection.query('SELECT * FROM ??', [table]))[0]);
      }
      return dumped;
    });
  const before = await dump();

  const now = new Date().toISOString();
  const article = {
    url: 'https://www.163.com/news/article/J0000001000189FH.html',
    title: '私下读的文章',
  };
  const captures = [{ receipt: randomUUID(), capturedAt: now, article, figures: { views: 5 } }];
  await createClient({ baseUrl: url, token })(postCaptures, { body: { sentAt: now, captures } });
  await untilAnalysed(db);
  expect(await db.$count(articles)).toBe(1);

  const after = await dump();
  const reader = new RegExp(
    `\\b(${userId}|${browserId})\\b|读者甲|甲的浏览器|${token}|127\\.0\\.0\\.1`,
  );
  const naming = Object.keys(after).filter((table) => reader.test(after[table]!));
  expect(naming).toEqual(['credentials', 'users']);
  // Not even a time has changed there, which could be matched with the article's.
  for (const table of [...naming, 'audit_log']) expect(after[table], table).toBe(before[table]);
  expect(logged.filter((line) => reader.test(line) || line.includes(article.title))).toEqual([]);
});

import express from 'express';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { LostRace } from '../db/errors';
import { listen } from './listen';
import { answerProblems } from './problems';

test('the cause of a 503 is logged, but not for each request', async () => {
  const logged: string[] = [];
  const log = pino({}, { write: (line) => void logged.push(line) });
  const app = express()
    .use(() => {
      throw new LostRace('Another writer came first');
    })
    .use(answerProblems(log));
  const { url, close } = await listen(app, '127.0.0.1', 0);
  onTestFinished(close);

  const replies = await Promise.all([fetch(url), fetch(url)]);
  expect(replies.map(({ status }) => status)).toEqual([503, 503]);
  expect(logged).toEqual([expect.stringContaining('Another writer came first')]);
});

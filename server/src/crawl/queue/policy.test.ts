import type { FailureCause, TaskFailure } from '@newsvane/shared/api/tasks';
import { MINUTE } from '@newsvane/shared/values/time';
import { describe, expect, test } from 'vitest';
import { judgeFailure, judgeHost, type Standing } from './policy';

const failure = (cause: FailureCause, retryAfterSeconds?: number): TaskFailure => ({
  cause,
  message: cause,
  retryAfterSeconds,
});

describe('a failed task', () => {
  test('is tried four times in all after a passing fault, further and further apart', () => {
    const verdicts = [0, 1, 2, 3].map((failures) =>
      judgeFailure({ kind: 'page', failures }, failure('server-error'), true),
    );
    expect(verdicts).toEqual([
      ...[1000, 3000, 9000].map((afterMs) => ({ action: 'retry', afterMs })),
      { action: 'give-up' },
    ]);
  });

  test('waits as long as the site asks, unless that is hours', () => {
    const task = { kind: 'article', failures: 0 } as const;
    expect(judgeFailure(task, failure('throttled', 90), true)).toEqual({
      action: 'retry',
      afterMs: 90_000,
    });
    expect(judgeFailure(task, failure('throttled', 9000), true).action).toBe('give-up');
  });

  test.each(['gone', 'format', 'too-large', 'redirect'] as const)('ends at once on %s', (cause) => {
    expect(judgeFailure({ kind: 'list', failures: 0 }, failure(cause), true).action).toBe(
      'give-up',
    );
  });

  test('goes to a browser when a wall stops the server, unless it belongs to a crawl', () => {
    const actionOf = (kind: 'list' | 'page', byServer: boolean) =>
      judgeFailure({ kind, failures: 0 }, failure('login'), byServer).action;
    expect(actionOf('list', true)).toBe('leave-to-browser');
    expect(actionOf('list', false)).toBe('give-up');
    expect(actionOf('page', true)).toBe('give-up');
  });
});

describe('a host', () => {
  const after = (replies: (TaskFailure | undefined)[], strikes = 0) =>
    replies.reduce<Standing>(judgeHost, { strikes });
  const refusals = (count: number) => Array.from({ length: count }, () => failure('forbidden'));

  test('is paused by five refusals in a row, but not by scattered ones', () => {
    expect(after(refusals(5)).pause?.forMs).toBe(15 * MINUTE);
    expect(after([...refusals(4), undefined, ...refusals(4)]).pause).toBeUndefined();
  });

  test('is paused by one captcha, and for twice as long if it is still there', () => {
    const first = after([failure('captcha'), failure('captcha'), failure('captcha')]);
    expect(first.pause?.forMs).toBe(30 * MINUTE);
    expect(after([failure('captcha')], first.strikes).pause?.forMs).toBe(60 * MINUTE);
  });

  test('rests as long as Retry-After says', () => {
    expect(after([failure('server-error', 120)]).pause?.forMs).toBe(2 * MINUTE);
  });

  test('is not blamed for a missing page', () => {
    expect(after([failure('gone'), failure('not-article')])).toEqual({ strikes: 0 });
  });
});

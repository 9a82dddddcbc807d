import { timeZone } from '@newsvane/shared/ui/zone';
import { expect, test } from 'vitest';
import { daysOf, scopeFromQuery, scopeRequest } from './scope';

test('chosen days run from midnight to midnight in the time zone, the last included', () => {
  const scope = scopeFromQuery({ from: '2025-11-03', to: '2025-11-09', site: 'weibo' });
  timeZone.value = 'Asia/Shanghai';
  const request = scopeRequest(scope);
  expect(request).toEqual({
    from: '2025-11-02T16:00:00.000Z',
    to: '2025-11-09T16:00:00.000Z',
    site: ['weibo'],
  });
  expect(daysOf(request)).toEqual(scope.range);

  timeZone.value = 'UTC';
  expect(scopeRequest(scope).from).toBe('2025-11-03T00:00:00.000Z');
});

test('days given in the wrong order are swapped', () => {
  const { range } = scopeFromQuery({ from: '2025-11-09', to: '2025-11-03' });
  expect(range).toEqual({ from: '2025-11-03', to: '2025-11-09' });
});

test.each([
  { from: '2025-02-30', to: '2025-03-01' },
  { from: '2025-13-01', to: '2025-13-02' },
  { from: 'yesterday', to: '2025-03-01' },
  { from: '2025-03-01' },
  { range: 'constructor' },
  { range: null, site: [null, ''] },
])('an address that makes no sense gives the last 24 hours: %j', (query) => {
  expect(scopeFromQuery(query)).toEqual({ range: '24h', sites: [] });
});

import { SITES } from '@newsvane/shared/sites/registry';
import { expect, test } from 'vitest';
import { installPatterns, sitePatterns } from './site-patterns';

test('names each host exactly, and none that holds mail or accounts', () => {
  for (const pattern of SITES.flatMap(sitePatterns)) {
    expect(pattern).toMatch(/^\*:\/\/[\w.-]+\/\*$/);
    expect(pattern).not.toMatch(/\b(?:mail|passport|login|reg|account)\./);
  }
});

test('is granted only the portals and this computer at install', () => {
  const others = /(?<!ifeng\.com|163\.com|sina(?:\.com)?\.cn|sohu\.com)\/\*$/;
  expect(installPatterns().filter((pattern) => others.test(pattern))).toEqual([
    '*://127.0.0.1/*',
    '*://localhost/*',
  ]);
});

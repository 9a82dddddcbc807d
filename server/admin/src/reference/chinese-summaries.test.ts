import { expect, test } from 'vitest';
import { capabilities } from '../../../src/capabilities';
import type { Context } from '../../../src/context';
import { readSettings } from '../../../src/settings';
import { chineseSummaryOf } from './chinese-summaries';

test('every endpoint has a summary in Chinese', () => {
  const context = { settings: readSettings({}) } as Context;
  const routes = capabilities.flatMap((capability) => capability.routes?.(context) ?? []);
  const untranslated = routes
    .map(({ endpoint: { method, path } }) => [method, path.replace(/:(\w+)/g, '{$1}')] as const)
    .filter(([method, path]) => !chineseSummaryOf(method, path));
  expect(routes).not.toEqual([]);
  expect(untranslated).toEqual([]);
});

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { newsvane } from '../../../../test/support/cli';
import { openTestContext } from '../../../../test/support/server';

const OPML = `<opml version="2.0"><head/><body>
  <outline text="青岚日报" xmlUrl="https://qinglan.example/feed.xml"/>
</body></opml>`;

test('imported sources are exported to a file', async () => {
  const { env, close } = await openTestContext();
  const folder = mkdtempSync(join(tmpdir(), 'newsvane-opml-'));
  onTestFinished(() => close().then(() => rmSync(folder, { recursive: true })));
  const [given, written] = [join(folder, 'given.opml'), join(folder, 'written.opml')];
  writeFileSync(given, OPML);

  expect((await newsvane(['sources', 'import', given], { env })).stdout).toContain('1 added');
  await newsvane(['sources', 'export', '--output', written], { env });
  expect(readFileSync(written, 'utf8')).toMatch(/青岚日报.*qinglan\.example\/feed\.xml/s);
});

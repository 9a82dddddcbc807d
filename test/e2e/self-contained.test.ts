import { expect, test } from 'vitest';
import { packagePath } from '../../server/src/paths';
import { readFolder } from '../../server/src/zip';

// Many users cannot reach a CDN. The pages' content security policies would refuse one too.
const ELSEWHERE = String.raw`["'\`]?(?:https?:)?//\w`;
const REMOTE_LOAD = new RegExp(
  [
    String.raw`<(?:script|link|img|iframe|source)\b[^<>]*\b(?:src|srcset|href)=${ELSEWHERE}`,
    String.raw`(?:\burl\(|@import |\bimport ?\(?|\bimportScripts\(|\bWorker\()${ELSEWHERE}`,
    String.raw`\bfrom ?["']https?://\w`,
    String.raw`//[\w.-]*(?:unpkg|jsdelivr|cdnjs|bootcdn|staticfile|googleapis|gstatic)\.\w`,
  ].join('|'),
  'g',
);

test.each([
  '<script defer src="https://example.com/vue.js">',
  '<link rel="stylesheet" href="//example.com/a.css">',
  '@font-face{src:url(https://example.com/a.woff2)}',
  '@import "https://example.com/a.css"',
  'import{a}from"https://example.com/a.js"',
  'await import(`https://example.com/a.js`)',
  'base="https://cdn.jsdelivr.net/npm/"',
])('%s counts as loading from elsewhere', (code) => {
  expect(code.match(REMOTE_LOAD)).not.toBeNull();
});

test.each(['admin', 'extension', 'server'])(
  'the built %s loads nothing from elsewhere',
  async (part) => {
    const files = [...(await readFolder(packagePath(`dist/${part}`)))];
    const code = files.filter(([path]) => /\.(html|css|js|svg)$/.test(path));
    expect(code.length).toBeGreaterThan(5);
    const loads = code.flatMap(([path, content]) =>
      (String(content).match(REMOTE_LOAD) ?? []).map((load) => `${path}: ${load}`),
    );
    expect(loads).toEqual([]);
  },
);

import { isTag, isText, type ChildNode } from 'domhandler';
import fc from 'fast-check';
import { parseDocument } from 'htmlparser2';
import { expect, test } from 'vitest';
import { decodeHtml } from './decode';
import { MAX_PAGE_BYTES } from './limits';
import { parsePage } from './page';

const URL = 'https://news.example/a/b.html';

test('answers queries', () => {
  const page = parsePage(
    `<title> 甲 &amp; 乙 </title><meta name="PubDate" content="today"><script>a &amp; b</script>
     <p></p><p id="x">一 \n <a href="c?x=1&copy=2&amp;y=3">二</a></p>`,
    URL,
  );
  expect(page.title).toBe('甲 & 乙');
  expect(page.meta('missing', 'pubdate')).toBe('today');
  expect(page.scripts).toEqual(['a &amp; b']);
  expect(page.text('p')).toBe('一 二');
  expect(page.resolve(page.attribute('a', 'href', page.first('#x')))).toBe(
    'https://news.example/a/c?x=1&copy=2&y=3',
  );
});

test('refuses a page that is too large or too deep, by name', () => {
  expect(() => parsePage('x'.repeat(MAX_PAGE_BYTES + 1), URL)).toThrow('larger than 10 MB');
  expect(() => parsePage('<div>'.repeat(100_000), URL)).toThrow('nested more than 1024');
  expect(parsePage('<div>'.repeat(1024), URL).named('div')).toHaveLength(1024);
});

function outline(nodes: ChildNode[]): string {
  const parts = nodes.map((node) => {
    if (isText(node)) return node.data;
    return isTag(node)
      ? `[${node.name}${JSON.stringify(node.attribs)}${outline(node.children)}]`
      : '';
  });
  return parts.join('');
}

test('builds the tree that the unmodified parser builds', () => {
  const piece = fc.constantFrom(
    ...'<p> </p> <div> </div> <script> </script> <style> </style> <title> </title> <!-- -->'.split(
      ' ',
    ),
    '<a href="',
    "<a id='",
    '"',
    "'",
    '>',
    '< ',
    ' ',
    '字',
    '&amp;',
    '&#x4e2d;',
    '<br>',
    '<!x>',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
      const html = `${pieces.join('')}"'-->`;
      expect(outline(parsePage(html, URL).root.children)).toBe(
        outline(parseDocument(html).children),
      );
    }),
    { numRuns: 500 },
  );
});

test('decodes by the header, else by the page, else as UTF-8', () => {
  const declared = Buffer.from('<meta charset="gb2312">');
  const gb18030 = Buffer.from('d6d09534b235', 'hex');
  expect(decodeHtml(Buffer.concat([declared, gb18030]))).toContain('中𠮷');
  expect(decodeHtml(Buffer.concat([declared, Buffer.from('中')]), 'utf-8')).toContain('中');
  expect(decodeHtml(Buffer.from('中'))).toBe('中');
});

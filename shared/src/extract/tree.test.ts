import fc from 'fast-check';
import { Parser } from 'htmlparser2';
import { expect, test } from 'vitest';
import { isElement, type Node } from './element';
import { parseTree } from './tree';

function outline(node: Node): string {
  if (!isElement(node)) return node;
  return `[${node.name}${JSON.stringify(node.attribs)}${node.children.map(outline).join('')}]`;
}

const ours = (html: string) => parseTree(html).root.children.map(outline).join('');

function theirs(html: string): string {
  let result = '';
  new Parser({
    onopentag: (name, attribs) => (result += `[${name}${JSON.stringify(attribs)}`),
    ontext: (text) => (result += text),
    onclosetag: () => (result += ']'),
  }).end(html);
  return result;
}

function pagesOf(pieces: string[], ending = '') {
  return fc
    .array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' })
    .map((chosen) => chosen.join('') + ending);
}

test('nests elements as the unmodified parser does', () => {
  const names =
    'p div a b li ul dd dt h1 h2 table tr td th thead tbody head body form select option ' +
    'optgroup button input br img image hr rt rp SPAN svg math';
  const pages = pagesOf([
    ...names.split(' ').flatMap((name) => [`<${name}>`, `<${name} id=${name} />`, `</${name}>`]),
    '字',
  ]);
  fc.assert(
    fc.property(pages, (html) => {
      expect(ours(html)).toBe(theirs(html));
    }),
    { numRuns: 1000 },
  );
});

test('reads tags, attributes, comments and raw text as the unmodified parser does', () => {
  const tags = 'p script STYLE title textarea'.split(' ').flatMap((n) => [`<${n}>`, `</${n}>`]);
  const marks = ['<a ', '<i', 'href', 'ID', '=', '"', "'", '/', '>', '< ', ' ', '\n', '字'];
  const others = ['<!--', '-->', '<!x>', '<?x>', '</ >', '&amp;', '&#x4e2d;', '&copy'];
  const pages = pagesOf([...tags, ...marks, ...others], ` "'-->"'>"'>`);
  fc.assert(
    fc.property(pages, (html) => {
      expect(ours(html)).toBe(theirs(html));
    }),
    { numRuns: 1000 },
  );
});

test.each([
  ['<svg><path d="1"/><style/>a</svg><div/>b', '[svg{}[path{"d":"1"}][style{}]a][div{}b]'],
  ['<svg><title/><image/><![CDATA[&lt;]]></svg><![CDATA[a]]>', '[svg{}[title{}][image{}]&lt;]'],
  ['<svg><foreignObject><b/>a</foreignobject><b/>c', '[svg{}[foreignobject{}[b{}a]][b{}]c]'],
  ['<svg><title>a</svg>b', '[svg{}[title{}a]]b'],
  ['a<!-->b<!--->c<!-- > --!>d<!-- e', 'abcd'],
  ['a<p class="b', 'a'],
  ['<script>a</scripts>b', '[script{}a</scripts>b]'],
  ['<p constructor=a __proto__=b>', '[p{"constructor":"a","__proto__":"b"}]'],
])('reads %s as a browser does', (html, expected) => {
  expect(ours(html)).toBe(expected);
});

test('ends each element where the unmodified parser does, whatever tag follows it', () => {
  const names = (
    'a address area article aside base basefont blockquote body br button col command datalist dd ' +
    'details div dl dt embed fieldset figcaption figure footer form frame h1 h2 h3 h4 h5 h6 head ' +
    'header hr img input isindex keygen li link main meta nav ol optgroup option output p param ' +
    'pre rp rt section select source span table tbody td tfoot th thead tr track ul wbr'
  ).split(' ');
  const pages = names.flatMap((first) => names.map((next) => `<${first}>甲<${next}>乙`));
  expect(pages.filter((html) => ours(html) !== theirs(html))).toEqual([]);
});

test('finds an attribute however its name is written', () => {
  const [element] = parseTree('<p DATA_Id=1 data_id=2 中=3 data-id=4>').named('p');
  const names = ['data_id', '中', 'data-id', 'data'];
  expect(names.map((name) => element?.attribute(name))).toEqual(['1', '3', '4', undefined]);
});

test('a tag may have any number of attributes', () => {
  expect(ours(`<p ${'a=">" '.repeat(500_000)}z>字`)).toBe('[p{"a":">","z":""}字]');
});

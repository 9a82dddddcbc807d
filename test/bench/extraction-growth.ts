import { extractArticle } from '@newsvane/shared/extract/article';
import { PageRefused } from '@newsvane/shared/extract/limits';
import { findLinks } from '@newsvane/shared/extract/links';
import { parsePage } from '@newsvane/shared/extract/page';
import { figure, under, type Result } from './row';

const HEAD = '<title>临江市地铁三号线今天开通_晨江网</title><h1>临江市地铁三号线今天开通</h1>';
const SENTENCE = '临江市地铁三号线今天开通，全长二十公里，共设十八座车站。';
const SMALL = 250_000;
const LARGE = 8 * SMALL;
/** Anything that grew faster than the page would be far past this. */
const LIMIT_MS = 3000;

/** Each is a start, a piece repeated to the wanted size, and an end. */
const SHAPES: Record<string, [string, string, string?]> = {
  paragraphs: ['', `<p>${SENTENCE}</p>`],
  'empty siblings': ['', '<div></div>'],
  'line breaks': ['<div>', '字<br>'],
  'unclosed tags': ['', '<div>'],
  'unclosed paragraphs': ['', '<p>字'],
  'stray end tags, deep': ['<div>'.repeat(1000), '</b>'],
  'paragraphs, deep': ['<div class="x">字'.repeat(1000), `<p>${SENTENCE}</p>`],
  'lines in many wrappers': ['<div>'.repeat(1000), `${SENTENCE}<br>`],
  'nested links': ['<a href="/a"><b>'.repeat(500), '<i>下一页</i>'],
  'nested fields': ['<svg>' + '<textarea class="content"><script>'.repeat(500), '<i>字</i>'],
  'hidden blocks': ['', `<div style="display:none">${SENTENCE}</div>`],
  'table cells': ['<table><tr>', '<td>字</td>'],
  headlines: ['', '<h1>临江市地铁三号线今天开通</h1>'],
  'headlines under a long title': [
    `<meta name="title" content="${SENTENCE.repeat(9)}">`,
    '<h2>另一个标题</h2>',
  ],
  links: ['', '<a href="/a_2.html">下一页</a>'],
  pictures: [`<p>${SENTENCE}`, '<img src="/a.jpg">'],
  'many attributes': ['<div ', 'a=b ', '>'],
  'a huge class': ['<div class="', 'a ', '">字'],
  'a huge style over many lines': ['<div style="', 'a:b;', `">${'临江<br>'.repeat(5000)}`],
  'a huge base': ['<base href="/', 'a', `/">${'<a href="b">字</a>'.repeat(500)}`],
  'a huge meta': ['<meta name="author" content="', '作者', '">'],
  spaces: ['<p>字', ' \u3000', '字'],
  digits: ['<p>', '1'],
  dates: ['', '<p>2026-01-05 08:30 来源：</p>'],
  entities: ['<p>', '&amp;&'],
  'an unclosed comment': ['<!--', '-<script>'],
  'script keys': ['<script>', 'content:"', '</script>'],
  'script bodies': ['<script>', `content:"<p>${SENTENCE}</p>",`, '</script>'],
  'script braces': ['<script type="application/ld+json">', '[', '</script>'],
};

function cpuMilliseconds(
  [start, piece, end = '']: [string, string, string?],
  size: number,
): number {
  const html = HEAD + start + piece.repeat(size / piece.length) + end;
  const before = process.cpuUsage();
  try {
    const page = parsePage(html, 'https://news.example/a.html');
    extractArticle(page);
    findLinks(page);
  } catch (error) {
    if (!(error instanceof PageRefused)) throw error;
  }
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export async function hostilePagesRow(): Promise<Result[]> {
  return Object.entries(SHAPES).map(([name, shape]) => {
    const small = cpuMilliseconds(shape, SMALL);
    const what = `Extraction from ${figure(LARGE, ' characters')} of ${name}`;
    return {
      ...under(what, cpuMilliseconds(shape, LARGE), LIMIT_MS, ' ms'),
      peer: `${figure(SMALL, ' characters')}, ${figure(small, ' ms')}`,
    };
  });
}

import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { CSV_START, toCsvLine } from '@newsvane/shared/values/spreadsheet';
import excel from 'exceljs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readFile } from './read-file';
import { validateRow } from './store-batch';

async function read(content: string | Buffer, name = 'file', chunkSize = 2 ** 16) {
  const bytes = Buffer.from(content);
  const chunks = [];
  for (let at = 0; at < bytes.length; at += chunkSize) {
    chunks.push(bytes.subarray(at, at + chunkSize));
  }
  const rows = [];
  for await (const row of readFile({ name, bytes: Readable.from(chunks) }, () => {})) {
    rows.push(validateRow(row));
  }
  return rows;
}

const articlesOf = async (...args: Parameters<typeof read>) =>
  (await read(...args)).map((row) => ('article' in row ? row.article : row));

const bridge = { title: '大桥通车', publishedAt: new Date('2026-01-05T00:30Z'), views: 12_000 };
const bridgeJson = '{"title":"大桥通车","publishedAt":"2026-01-05 08:30","views":12000}';
const bridgeInGbk = Buffer.concat([
  Buffer.from('b1eacce2', 'hex'),
  Buffer.from(',date,views\r\n'),
  Buffer.from('b4f3c7c5cda8b3b5', 'hex'),
  Buffer.from(',2026/1/5 8:30,12000\r\n'),
]);

describe('a file as people save it reads like a clean one', () => {
  test.each([
    ['JSON Lines', `${bridgeJson}\n`],
    ['with a mark, CRLF and blank lines', `\uFEFF\r\n${bridgeJson}\r\n\r\n`],
    ['gzipped', gzipSync(bridgeJson)],
    ['from PowerShell', Buffer.from(`\uFEFF${bridgeJson}\r\n`, 'utf16le')],
    ['Chinese headers', '标题,发布时间,阅读数\n大桥通车,2026年1月5日 8:30,1.2万'],
    ['headers in any case', ' TITLE ,Published At,VIEWS\n大桥通车,2026-01-05 08:30,"12,000"'],
    ['semicolons', 'sep=;\ntitle;date;views;\n大桥通车;2026-01-05 08:30;12,000;'],
    ['tabs', 'title\tlikes\tdate\tviews\n大桥通车\t\t2026-01-05 08:30\t12000'],
    [
      'a title and empty rows',
      '舆情周报,,\n\n标题,日期,阅读量\n,,\n大桥通车,2026/1/5 8:30,1.2万\n,,',
    ],
    ['dashes for nothing', '标题,链接,日期,阅读量,评论数\n大桥通车,-,2026/1/5 8:30,1.2万,--'],
    ['GBK', bridgeInGbk],
  ])('%s', async (_, content) => {
    expect(await articlesOf(content)).toEqual([bridge]);
    expect(await articlesOf(content, 'file', 3)).toEqual([bridge]);
  });

  test("a workbook's dates and numbers, behind a cover sheet", async () => {
    const workbook = new excel.Workbook();
    workbook.addWorksheet('封面').addRow(['舆情周报']);
    workbook
      .addWorksheet('数据')
      .addRows([
        ['一月'],
        ['标题', '发布时间', '阅读数'],
        ['大桥通车', new Date('2026-01-05T08:30Z'), 12_000],
      ]);
    expect(await read(Buffer.from(await workbook.xlsx.writeBuffer()))).toEqual([
      { place: { sheet: '数据', line: 3 }, article: bridge },
    ]);
  });
});

test('a bad row names its line and reason, and costs only itself', async () => {
  const csv = [
    'id,title,body,date',
    '1,甲,"两\n行",2026-01-05',
    '2,乙,未加引号,的逗号,2026-01-05',
    '7.56726E+18,丙,,',
    '4,丁,,01/02/2026',
    '合计,4,,',
    '5,戊,他说"好",',
  ];
  expect(await read(csv.join('\n'))).toMatchObject([
    { article: { body: '两\n行' } },
    { line: 4, reason: expect.stringContaining('more cells') },
    { line: 5, reason: expect.stringContaining('lost its digits') },
    { line: 6, reason: expect.stringContaining('not a clear time') },
    { line: 7, reason: expect.stringContaining('totals') },
    { article: { body: '他说"好"' } },
  ]);
  expect(await read(`{"title":\n\n[1]\n{"body":"无题"}\n${bridgeJson}`)).toMatchObject([
    { line: 1, reason: expect.stringContaining('not valid JSON') },
    { line: 3, reason: expect.stringContaining('not a JSON object') },
    { line: 4, reason: 'title: is missing' },
    { article: bridge },
  ]);
});

test.each([
  ['an empty file', '', /is empty/],
  ['no header', '大桥通车,2026-01-05', /no header row/],
  ['two columns for one field', '标题,正文,内容\n甲,乙,丙', /"正文" and "内容"/],
  ['an open quote', 'title\n甲\n"乙\n丙', /line 3 has a quote/],
  ['a JSON array', `[${bridgeJson}]`, /one object on each line/],
  ['a cut-off archive', gzipSync(bridgeJson).subarray(0, 30), /compression is damaged/],
  ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /save it as XLSX/],
  ['an endless line', `{"title":"${'x'.repeat(9_000_000)}`, /line of over/],
])('%s is refused by name', async (_, content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test('any text survives our own CSV', async () => {
  const text = fc
    .string({ unit: fc.constantFrom('甲', '𠮷', '=', "'", '"', ',', ';', '\n', '\r', ' ', '-') })
    .map((body) => body.trim())
    .filter(Boolean);
  await fc.assert(
    fc.asyncProperty(text, async (body) => {
      const csv = CSV_START + toCsvLine(['title', 'body']) + toCsvLine([body, body]);
      expect(await articlesOf(csv)).toEqual([{ title: body, body }]);
    }),
  );
});

test('a rejected row names each fault, for an interface to translate', async () => {
  const [row] = await read('标题,日期,阅读数,链接\n,昨天,很多,www');
  expect(row).toHaveProperty(
    'faults',
    expect.arrayContaining([
      { code: 'missing', field: 'title' },
      { code: 'bad-time', field: 'publishedAt', value: '昨天' },
      { code: 'bad-count', field: 'views', value: '很多' },
      { code: 'bad-address', field: 'url', value: 'www' },
    ]),
  );
});

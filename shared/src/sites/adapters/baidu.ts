import * as z from 'zod';
import { parseJson } from '../../extract/embedded-json';
import { figure, headline, rows, withQuery } from '../fields';
import type { Row, Site } from '../site';

const searchAddress = (wd: string): string => withQuery('https://www.baidu.com/s', { wd });

const words = rows(z.object({ word: headline, hotScore: figure, isTop: z.unknown().optional() }));
const firstOf = <Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> =>
  z
    .array(z.unknown())
    .transform(([first]) => first)
    .pipe(schema);

// The rows have been seen at two depths, and the cards with and without `data` around them.
const content = z.object({ content: words }).transform((holder) => holder.content);
const card = z.union([
  content,
  z.object({ content: firstOf(content) }).transform((c) => c.content),
]);
const cards = z.object({ cards: firstOf(card) });
const board = z.union([z.object({ data: cards }).transform(({ data }) => data), cards]);

function rowsOf(json: unknown): Row[] {
  return board.parse(json).cards.map(({ word, hotScore, isTop }) => ({
    url: searchAddress(word),
    title: word,
    heat: hotScore,
    pinned: Boolean(isTop),
  }));
}

export const baidu: Site = {
  id: 'baidu',
  name: { zh: '百度', en: 'Baidu' },
  aliases: ['百度热搜'],
  kind: 'hot-list',
  domains: ['www.baidu.com', 'm.baidu.com', 'top.baidu.com'],
  pageHosts: [],
  counts: [],

  locate({ pathname, searchParams }) {
    const title = (searchParams.get('wd') ?? searchParams.get('word'))?.trim();
    if (pathname !== '/s' || !title) return undefined;
    return { key: title, url: searchAddress(title), title, pageless: true };
  },

  lists: [
    {
      id: 'hot',
      name: { zh: '热搜', en: 'Hot searches' },
      recommended: true,
      intervalMinutes: 10,
      ranked: true,
      endpoints: () => [
        {
          request: { url: 'https://top.baidu.com/api/board?platform=pc&tab=realtime' },
          read: (reply) => rowsOf(reply.json()),
        },
        {
          request: { url: 'https://top.baidu.com/board?tab=realtime' },
          read({ body }) {
            // Hyphens are escaped so that they cannot end the comment that holds the data.
            const data = /<!--s-data:(.*?)-->/s.exec(body)?.[1] ?? '';
            return rowsOf(parseJson(data.replaceAll('\\-', '-')));
          },
        },
      ],
    },
  ],
};

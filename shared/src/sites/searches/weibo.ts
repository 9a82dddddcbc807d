import * as z from 'zod';
import { CollectError } from '../../collect/fetcher';
import { SECOND } from '../../values/time';
import { headline, identifier, optionalText, withQuery } from '../fields';
import type { Hit, Reply, SiteSearch } from '../site';

const TITLE_LENGTH = 60;
const REAL_TIME_TAB = '100103type=61';

const post = z.object({
  id: identifier,
  text: headline,
  created_at: optionalText,
  user: z.object({ screen_name: optionalText }).nullish(),
});
const card = z.object({ mblog: post.optional() });
const reply = z.union([
  z.object({ ok: z.literal(-100) }),
  z.object({
    data: z.object({ cards: z.array(card.extend({ card_group: z.array(card).nullish() })) }),
  }),
]);

/** A post has no page to fetch and no title, so its text is both. */
function hitOf(
  { id, text, created_at: written = '', user }: z.infer<typeof post>,
  answer: Reply,
): Hit {
  return {
    url: `https://m.weibo.cn/detail/${id}`,
    title: Array.from(answer.plain(text)).slice(0, TITLE_LENGTH).join(''),
    summary: text,
    source: user?.screen_name,
    // Either `Tue Aug 18 10:00:00 +0800 2026` or `5分钟前`.
    publishedAt: / [+-]\d{4} \d{4}$/.test(written) ? new Date(written) : answer.time(written),
  };
}

export const weiboSearch: SiteSearch = {
  needsLogin: true,
  // No safe pace is known, and it is the user's account that is at risk.
  delayMs: 60 * SECOND,
  endpoint: (words) => ({
    request: {
      url: withQuery('https://m.weibo.cn/api/container/getIndex', {
        containerid: `${REAL_TIME_TAB}&q=${words.replaceAll('&', ' ')}`,
      }),
      referer: 'https://m.weibo.cn/',
    },
    read(answer) {
      const found = reply.parse(answer.json());
      if ('ok' in found) throw new CollectError('login', 'Weibo asks for a login.');
      return found.data.cards
        .flatMap((each) => [each, ...(each.card_group ?? [])])
        .flatMap(({ mblog }) => (mblog ? hitOf(mblog, answer) : []));
    },
  }),
};

import { moment, shownCount, withQuery } from '../fields';
import type { Location, Site } from '../site';

const ARTICLES = 'https://mp.weixin.qq.com/s';

type Lookup = (name: string) => string | undefined;

/** Built from these four alone: the other parameters include the reader's own credentials. */
function permanent(get: Lookup): Location | undefined {
  const biz = (get('__biz') ?? get('biz'))?.replaceAll(' ', '+');
  const mid = get('mid') ?? get('appmsgid');
  const idx = get('idx') ?? get('itemidx') ?? '1';
  const sn = get('sn') ?? get('sign');
  if (!biz || !mid) return undefined;
  const url = withQuery(ARTICLES, { __biz: biz, mid, idx, ...(sn && { sn }) });
  return { key: `${biz}-${mid}-${idx}`, url };
}

/** The link that a search engine gives, which lasts a few hours. */
function signed(get: Lookup): Location | undefined {
  const signature = get('signature');
  if (!signature) return undefined;
  const [src = '', timestamp = '', ver = ''] = ['src', 'timestamp', 'ver'].map(get);
  const url = withQuery(ARTICLES, { src, timestamp, ver, signature });
  return { key: `signed-${signature}`, url, opaque: true };
}

export const wechat: Site = {
  id: 'wechat',
  name: { zh: '微信公众号', en: 'WeChat' },
  aliases: ['微信', 'weixin'],
  kind: 'publisher',
  domains: ['mp.weixin.qq.com'],
  pageHosts: ['mp.weixin.qq.com'],
  counts: ['views', 'comments', 'likes'],

  locate({ pathname, searchParams }) {
    const token = /^\/s\/([\w-]+)$/.exec(pathname)?.[1];
    if (token) return { key: `share-${token}`, url: `${ARTICLES}/${token}`, opaque: true };
    const isDraft = searchParams.has('tempkey');
    if (isDraft || !['/s', '/mp/appmsg/show'].includes(pathname)) return undefined;
    const get: Lookup = (name) => searchParams.get(name) || undefined;
    return permanent(get) ?? signed(get);
  },

  lists: [],

  hints: { title: '#activity-name', body: '#js_content', source: '#js_name' },

  inspect({ body }) {
    // The page's data is JavaScript and not JSON: `var mid = "" || "7"`, `read_num: '687' * 1`.
    const find = (pattern: string): string | undefined => new RegExp(pattern).exec(body)?.[1];
    const variable: Lookup = (name) => find(`var ${name} = (?:"" \\|\\| )*"([^"]+)"`);
    const count = (name: string): number | undefined => shownCount(find(`\\b${name}: '(\\d+)'`));
    return {
      address: permanent(variable)?.url,
      embedded: { publishedAt: moment.parse(variable('ct')) },
      figures: {
        views: count('read_num'),
        comments: count('comment_count'),
        likes: count('old_like_count'),
      },
    };
  },
};

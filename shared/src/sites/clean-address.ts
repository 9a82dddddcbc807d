const TRACKING =
  /^(?:[ukm]tm_\w+|pk_(?:campaign|kwd|source|medium)|mc_[ce]id|(?:fb|g|d|ms|tw|y|tt)cl[k]?id|[gw]braid|_ga|_gl|_hs\w+|igshid|mkt_tok|spm(?:_id_from)?|scm|spss|hm(?:sr|pl|cu|kw|ci)|vd_source|isappinstalled|wxshare_count|tt_from|log_from|share_?(?:token|source|medium|from|plat|type|uid|user|session_id|tag)|wfr|ref_src)$/i;

const CREDENTIAL =
  /^(?:[\w-]*token|(?:j|php|asp)?sess(?:ion)?[_-]?(?:id|key)?|(?:api|auth|export|secret|temp)[_-]?key|(?:pass[_-]?)?ticket|pass(?:word|wd)|pwd|secret|auth|authorization|jwt|uin|openid|unionid)$/i;

// These names also select content, as in `from=20`, so they go only when the value is a channel.
const CHANNEL =
  /^(?:f|fr|from|ref|refer|src|source)=(?:rss|feed|atom|timeline|singlemessage|groupmessage|we?i?xi?n|wechat|weibo|share|app|wap|pc|home|index|search|push)[a-z_-]*$/i;

/** Works on the raw text, since decoding would spoil a query that is escaped as GBK. */
function cleanQuery(query: string): string {
  // `key` often names the article, but beside these it is a WeChat reader's credential.
  const hasReaderKey = /(?:^|&)(?:uin|pass_ticket|__biz)=/.test(query);
  const kept = query.split('&').filter((pair) => {
    const [name = ''] = pair.split('=', 1);
    if (name === 'key') return !hasReaderKey;
    return pair && !TRACKING.test(name) && !CREDENTIAL.test(name) && !CHANNEL.test(pair);
  });
  return kept.length > 0 ? `?${kept.join('&')}` : '';
}

/** `#/news/7` is how some sites tell their articles apart. Any other fragment is a place in one. */
function routeOf(hash: string): string {
  if (!/^#(?:!\/?|\/)\w/.test(hash)) return '';
  const start = hash.indexOf('?');
  return start < 0 ? hash : hash.slice(0, start) + cleanQuery(hash.slice(start + 1));
}

/** The address less its credentials, tracking parameters and fragment. */
export function cleanAddress(address: URL): string {
  const path = address.pathname.replace(/;jsessionid=[^/]*/i, '');
  const query = address.search && cleanQuery(address.search.slice(1));
  return `${address.protocol}//${address.host}${path}${query}${routeOf(address.hash)}`;
}

/** Resolves a link, unless it is malformed or not to the web. */
export function webUrl(link: string | undefined, base?: string): URL | undefined {
  if (!link || !URL.canParse(link, base)) return undefined;
  const url = new URL(link, base);
  return url.protocol === 'https:' || url.protocol === 'http:' ? url : undefined;
}

export function isFrontPage(address: string): boolean {
  return /^https?:\/\/[^/]+\/(?:index\.\w+)?$/.test(cleanAddress(new URL(address)));
}

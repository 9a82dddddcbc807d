import type { Element } from 'domhandler';

/** What a block's tag, class or id says that it is for. Names mislead, so this is only evidence. */
export type Role = 'body' | 'comments' | 'furniture' | 'caption' | 'hidden';

const words = (list: string): RegExp => new RegExp(`(?<![a-z])(?:${list})(?![a-z])`);

const COMMENTS = /comment(?!ar)|disqus|pinglun|(?<![a-z])(?:cmt|reply|replies|tie)(?![a-z])/;
const FURNITURE_PARTS = new RegExp(
  'footer|sidebar|navbar|crumb|related|recommend|tuijian|xiangguan|share|sharing|social|' +
    'copyright|disclaimer|statement|newsletter|subscri|signup|advert|sponsor|promo|popup|' +
    'popular|trending|qrcode|erweima|toolbar|pagination|cookie|outbrain|taboola|feedback|' +
    'byline|read-?next|most-?read|nocontent|screen-reader|sr-only|visually-?hidden',
);
const FURNITURE_WORDS = words(
  'nav|menu|foot|aside|side|ads?|gg|banner|tags?|keywords?|hot|rank|login|modal|dialog|tools?|' +
    'pager|prev|next|ewm|qr|vote|bio|author|meta|relate|rel|cta|teaser|print|player',
);
const CAPTION = /caption|credit/;
const BODY = new RegExp(
  '(?:article|arti?|post|entry|story|news|detail|main|blog|text)[-_]{0,2}(?:body|content|te?xt|con\\b|cont\\b)|' +
    'trs_editor|trs_ueditor|rich_media_content|js_content|endtext|zhengwen|vsb_content|ucap-content|\\bzoom\\b',
);

const TAG_ROLES = new Map<string, Role>([
  ['nav', 'furniture'],
  ['aside', 'furniture'],
  ['footer', 'furniture'],
  ['dialog', 'furniture'],
  ['figcaption', 'caption'],
]);

export function isHidden({ attribs: { hidden, style } }: Element): boolean {
  if (hidden !== undefined) return true;
  return style !== undefined && /display ?: ?none|visibility ?: ?hidden/i.test(style);
}

/** Its id and classes, in lower case. */
export function namesOf({
  attribs: { id = '', class: classes = '', itemprop = '' },
}: Element): string {
  return `${id} ${classes} ${itemprop}`.slice(0, 200).toLowerCase();
}

export function roleOf(element: Element): Role | undefined {
  const { name, attribs } = element;
  const role = TAG_ROLES.get(name);
  if (role || name === 'body' || name === 'html') return role;
  if (attribs.id || attribs.class || attribs.itemprop) {
    const names = namesOf(element);
    if (COMMENTS.test(names)) return 'comments';
    if (CAPTION.test(names)) return 'caption';
    if (FURNITURE_PARTS.test(names) || FURNITURE_WORDS.test(names)) return 'furniture';
    if (BODY.test(names)) return 'body';
  }
  return isHidden(element) ? 'hidden' : undefined;
}

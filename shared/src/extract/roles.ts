import type { Element } from './element';

/** What a block's tag, class or id says that it is for. Names mislead, so this is only evidence. */
export type Role = 'body' | 'comments' | 'furniture' | 'caption' | 'hidden';

const words = (list: string): RegExp => new RegExp(`(?<![a-z])(?:${list})(?![a-z])`);

/** Such a name tells what a block has or is filed under, not what it is. */
const STATE = /^(?:has|with|no|is|tag|category)-/;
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

export function isHidden(element: Element): boolean {
  if (element.attribute('hidden') !== undefined) return true;
  const style = element.attribute('style');
  return style !== undefined && /display ?: ?none|visibility ?: ?hidden/i.test(style);
}

/** Its id and classes, in lower case. */
export function namesOf(element: Element): string {
  const id = element.attribute('id') ?? '';
  const classes = element.attribute('class') ?? '';
  const itemprop = element.attribute('itemprop') ?? '';
  return `${id.slice(0, 50)} ${classes.slice(0, 200)} ${itemprop.slice(0, 50)}`.toLowerCase();
}

function roleOfName(name: string): Role | undefined {
  if (STATE.test(name)) return undefined;
  if (COMMENTS.test(name)) return 'comments';
  if (CAPTION.test(name)) return 'caption';
  if (FURNITURE_PARTS.test(name) || FURNITURE_WORDS.test(name)) return 'furniture';
  return BODY.test(name) ? 'body' : undefined;
}

/** Where an element's names disagree, as in `article-body js-share`, the first of these wins. */
const PRECEDENCE: Role[] = ['comments', 'caption', 'body', 'furniture'];

function roleByNames(element: Element): Role | undefined {
  let best: Role | undefined;
  for (const name of namesOf(element).split(' ')) {
    const role = name ? roleOfName(name) : undefined;
    if (role && (!best || PRECEDENCE.indexOf(role) < PRECEDENCE.indexOf(best))) best = role;
  }
  return best;
}

export function roleOf(element: Element): Role | undefined {
  const byTag = TAG_ROLES.get(element.name);
  if (byTag || element.name === 'body' || element.name === 'html') return byTag;
  return roleByNames(element) ?? (isHidden(element) ? 'hidden' : undefined);
}

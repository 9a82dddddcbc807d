import { hasIdeographs, sizeOf, squash } from './text';

const INSTITUTION =
  /^[^ ，：！？“《]{2,20}(?:[网網局厅]|网站|门户|政府|委员会|大学|学院|医院|公司|集团|中心|协会)$/;

/** 市长调研人民医院 ends as a name does, and is a headline. */
const VISIT = /调研|考察|视察|走访|[到来]访|访问|参观|莅临|慰问|走进|会见|成立|入选|荣获|携手|做客/;
/** Only ever the name of a site or of one of its channels. */
const SITE_OR_CHANNEL =
  /^[^ ，：！？“《]{0,20}(?:(?:门户|官方)网站|官网|新闻网|信息网|人民政府|有限公司|数字报刊?|电子[报版])$|^.{0,4}(?:新[闻聞]|动态|资讯|(?:通知|公示)公告|要闻|(?:新闻|资讯)中心|详情|正文)$/;

/** A hyphen or bar between Latin letters or digits is part of a word, as in 2-1 and COVID-19. */
const SEPARATOR = /\s*(?:_+|\|| [-–—»·]+ |(?<![a-z\d-])-+|(?<!-)-+(?![a-z\d-]))\s*/i;

/** `<title>` without the names of the site and channel, which are its short last parts. */
export function withoutSiteName(title: string): string {
  const parts = title.split(SEPARATOR);
  const longest = parts.reduce((best, part) => (part.length > best.length ? part : best), '');
  const [first = ''] = parts;
  const end = title.indexOf(longest) + longest.length;
  const startsWithSite = first !== longest && /[网網报報闻聞府局厅]$|^[\w .]+$/.test(first);
  return title.slice(startsWithSite ? title.indexOf(longest) : 0, end);
}

export function namesInstitution(text: string): boolean {
  return INSTITUTION.test(text) && !VISIT.test(text);
}

export function namesSiteOrChannel(text: string): boolean {
  return SITE_OR_CHANNEL.test(text) && !VISIT.test(text);
}

/** Many a `<title>` names only the site or the channel. */
export function couldBeHeadline(title: string): boolean {
  return sizeOf(title) >= 10 && !namesInstitution(title) && !namesSiteOrChannel(title);
}

function pairsOf(text: string): string[] {
  const pairs: string[] = [];
  for (let at = 1; at < text.length; at++) pairs.push(text.slice(at - 1, at + 1));
  return pairs;
}

/** A title from `<title>` or the metadata, ready to be compared with the lines of the page. */
export class DeclaredTitle {
  readonly #whole: string;
  /** Without the site's name. */
  readonly core: string;
  readonly #pairs: Set<string>;

  constructor(title: string) {
    this.#whole = squash(title);
    this.core = squash(withoutSiteName(title));
    this.#pairs = new Set(hasIdeographs(this.core) ? pairsOf(this.core) : []);
  }

  holds(squashed: string): boolean {
    return this.#whole.includes(squashed);
  }

  /** From 0 to 1. Editors reword a headline for search, so a near miss counts too. */
  likeness(squashed: string): number {
    if (this.holds(squashed)) return Math.min(1, squashed.length / this.core.length);
    if (this.#pairs.size === 0) {
      return squashed.includes(this.core) ? this.core.length / squashed.length : 0;
    }
    const shared = pairsOf(squashed).filter((pair) => this.#pairs.has(pair)).length;
    return (0.9 * shared) / Math.max(this.#pairs.size, squashed.length - 1);
  }
}

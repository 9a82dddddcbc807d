import { unescape } from 'node:querystring';
import type { CrawlSettings } from '@newsvane/shared/api/crawls';
import { wallAt } from '@newsvane/shared/collect/failures';
import { identify } from '@newsvane/shared/sites/identity';
import { nameOf } from '../results/follow-ups';
import { readable } from './readable';
import { looksEndless } from './traps';

const NOT_A_PAGE =
  /\.(?:jpe?g|png|gif|webp|avif|svg|ico|bmp|tiff?|mp[34]|m4[av]|m3u8|flv|avi|mov|mkv|webm|wm[av]|wav|ogg|flac|swf|pdf|docx?|xlsx?|pptx?|wps|epub|csv|zip|rar|7z|t?gz|tar|exe|msi|dmg|apk|iso|css|m?js|woff2?|ttf)$/i;
/** A form for signing up shows a captcha, which would be taken for the site shutting us out. */
const SIGN_UP = /\/(?:register|sign_?up)(?:\.\w+|\/)?$/i;

export interface Target {
  /** The same for every address of one page. */
  name: string;
  url: string;
  site: string;
}

export function targetOf(address: string): Target {
  const withoutFragment = address.replace(/#.*/s, '');
  const identity = identify(withoutFragment);
  // Two servers on one machine are two sites.
  const { port } = new URL(withoutFragment);
  const site = port ? `${identity.site}:${port}` : identity.site;
  return { name: nameOf(identity), url: identity.url, site };
}

/** Whether `pattern`, in which `*` stands for any text, is found in `text`. Never backtracks. */
export function isFoundIn(text: string, pattern: string): boolean {
  let from = 0;
  return pattern.split('*').every((part) => {
    const index = text.indexOf(part, from);
    from = index + part.length;
    return index >= 0;
  });
}

/** Decides which links a crawl follows. */
export class Scope {
  private readonly startSites: Set<string>;

  constructor(private readonly settings: CrawlSettings) {
    this.startSites = new Set(settings.startUrls.map((url) => targetOf(url).site));
  }

  /** `pageSite` counts too, since a start address may have redirected to its site's new name. */
  follows({ url, site }: Target, pageSite: string, encoding?: string): boolean {
    const { sameSite, include } = this.settings;
    if (sameSite && site !== pageSite && !this.startSites.has(site)) return false;
    if (include.length > 0 && !this.matches(url, include, encoding)) return false;
    return this.mayFetch(url, encoding) && !wallAt(url);
  }

  /** What holds for the target of a redirect as for a link. */
  mayFetch(address: string, encoding?: string): boolean {
    const url = new URL(address);
    if (NOT_A_PAGE.test(url.pathname) || SIGN_UP.test(url.pathname)) return false;
    return (
      !looksEndless(url, new Date()) && !this.matches(address, this.settings.exclude, encoding)
    );
  }

  /** A start address may move anywhere. Any other page must stay within the crawl's sites. */
  followsRedirect(target: Target, page: { site: string; depth: number }): boolean {
    const isInside = target.site === page.site || this.startSites.has(target.site);
    return (isInside || page.depth === 0 || !this.settings.sameSite) && this.mayFetch(target.url);
  }

  private matches(url: string, patterns: string[], encoding?: string): boolean {
    if (patterns.length === 0) return false;
    const spellings = [url, unescape(url), readable(url, encoding)];
    return patterns.some((pattern) => spellings.some((text) => isFoundIn(text, pattern)));
  }
}

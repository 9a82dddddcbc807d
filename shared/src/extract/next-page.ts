import type { Element } from './element';
import { wordsOf } from './links';
import type { Page } from './page';

const NEXT_PAGE = /^[\W]*(?:下一?[页頁张張]|next page)[\W]*$/i;
const MAY_BE_NUMBERED = /(?:^|[-_/=])\d\d?(?:[.&?#]|\/?$)/;
const PAGE_PARAMETERS = ['page', 'p', 'pn', 'pageno', 'pageNo', 'pageIndex'];

/** An address as a document and the number of a page in it: `a_2.html` and `a.html?page=2`. */
function paging(address: string): { document: string; number?: number } {
  const url = new URL(address);
  const parameter = PAGE_PARAMETERS.find((name) =>
    /^\d\d?$/.test(url.searchParams.get(name) ?? ''),
  );
  const path = url.pathname.replace(/\.\w{2,5}$|\/$/, '');
  const suffix = parameter ? undefined : /(?:[_-]|\/(?:page\/)?)(\d\d?)$/.exec(path);
  const number = parameter ? url.searchParams.get(parameter) : suffix?.[1];
  return {
    document: url.host + path.slice(0, suffix?.index),
    number: number ? Number(number) : undefined,
  };
}

function saysNext(element: Element): boolean {
  if (element.attribute('rel') === 'next') return true;
  const words = wordsOf(element).trim();
  return words.length < 16 && NEXT_PAGE.test(words);
}

function linksToNext(page: Page): Element[] {
  const links = page.named('link').concat(page.named('a'));
  return links.filter(saysNext).filter(({ attribs }) => MAY_BE_NUMBERED.test(attribs.href ?? ''));
}

/** 下一页 also leads to the next article, so the address must be this one with a later number. */
export function findNextPage(page: Page): string | undefined {
  const candidates = linksToNext(page);
  if (candidates.length === 0 || !URL.canParse(page.url)) return undefined;
  const here = paging(page.url);
  const { pathname, search, searchParams: ownQuery } = new URL(page.url);
  // With no id beside it, the number in `/news/41.html` is the article's own.
  if (here.number !== undefined && !/\d{3}|id=/i.test(pathname + search)) return undefined;
  return candidates
    .flatMap(({ attribs }) => page.resolve(attribs.href) ?? [])
    .find((address) => {
      const next = paging(address);
      const keepsQuery = [...new URL(address).searchParams].every(
        ([name, value]) =>
          PAGE_PARAMETERS.includes(name) || (ownQuery.get(name) ?? value) === value,
      );
      return (
        next.document === here.document && (next.number ?? 0) > (here.number ?? 0) && keepsQuery
      );
    });
}

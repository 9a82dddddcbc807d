import { TOTAL_FIGURES, type Totals } from '@newsvane/shared/api/figures';
import type { ArticlePage } from '@newsvane/shared/collect/read-page';

/**
 * During in-page navigation the address, the headline, the text and the counts change at different
 * moments. A trail remembers what one document has shown under which address, so that nothing of
 * one article is taken for another's. Where it cannot tell, nothing is captured.
 */
export type Trail = Sighting[];

interface Sighting {
  /** Null for what stood on the page as it left an address under which nothing was read. */
  key: string | null;
  title: string;
  /** The start of the longest paragraph. */
  passage: string;
  /** A body of one paragraph may be a summary that the real text will replace. */
  isTeaser: boolean;
  /** Differs when there is more of the article to send. */
  edition: string;
  /** The counts last seen beside it, whoever's they were. */
  shown: Totals;
  /** The counts of the article before, which are not this one's until they change. */
  inherited: Totals;
}

const TRAIL_LENGTH = 50;
const PASSAGE_LENGTH = 80;

function sight(key: string | null, { article, figures = {} }: ArticlePage): Sighting {
  const paragraphs = article.body.split('\n');
  const longest = paragraphs.reduce((best, next) => (next.length > best.length ? next : best));
  return {
    key,
    title: article.title,
    passage: longest.slice(0, PASSAGE_LENGTH),
    isTeaser: paragraphs.length === 1,
    edition: JSON.stringify([article.body.length, article.publishedAt, article.source]),
    shown: figures,
    inherited: {},
  };
}

function holdsTextOf({ article }: ArticlePage, { passage }: Sighting): boolean {
  return passage !== '' && article.body.includes(passage);
}

function showsPartOf(page: ArticlePage, sighting: Sighting): boolean {
  return page.article.title === sighting.title || holdsTextOf(page, sighting);
}

function continues(page: ArticlePage, sighting: Sighting): boolean {
  const isSameText = sighting.isTeaser || holdsTextOf(page, sighting);
  return page.article.title === sighting.title && isSameText;
}

function figuresWhere(figures: Totals, keep: (name: keyof Totals) => boolean): Totals {
  const names = TOTAL_FIGURES.filter((name) => figures[name] !== undefined && keep(name));
  return Object.fromEntries(names.map((name) => [name, figures[name]]));
}

function extend(trail: Trail, latest: Sighting, replaced?: Sighting): Trail {
  return [...trail.filter((sighting) => sighting !== replaced), latest].slice(-TRAIL_LENGTH);
}

/** Notes what the page showed at the moment that it left the address of `key`. */
export function noteDeparture(trail: Trail, key: string, page: ArticlePage): Trail {
  const known = trail.find((sighting) => continues(page, sighting));
  if (known) return extend(trail, { ...known, shown: page.figures ?? {} }, known);
  // Where the old address has its article, other text is the next one's, put up early.
  const isAccountedFor = trail.some((sighting) => sighting.key === key);
  return isAccountedFor ? trail : extend(trail, sight(null, page));
}

export interface Verdict {
  trail: Trail;
  /** What to send: only when the page is this address's own, and shows something new. */
  news?: ArticlePage;
}

/** Judges what the page shows under the address of `key`. */
export function noteSighting(trail: Trail, key: string, page: ArticlePage): Verdict {
  const own = trail.find((sighting) => sighting.key === key);
  const others = trail.filter((sighting) => sighting !== own);
  if (others.some((other) => showsPartOf(page, other))) return { trail };
  if (own && !continues(page, own)) return { trail };

  const current = sight(key, page);
  const { shown } = current;
  const before = trail.at(-1);
  const leftOver = (before === own ? own?.inherited : before?.shown) ?? {};
  const inherited = figuresWhere(shown, (name) => shown[name] === leftOver[name]);
  // A count that has not changed is as old as the page, and would pass for a new reading.
  const fresh = figuresWhere(
    shown,
    (name) => !(name in inherited) && shown[name] !== own?.shown[name],
  );

  const figures = Object.keys(fresh).length > 0 ? fresh : undefined;
  const isNews = figures !== undefined || current.edition !== own?.edition;
  return {
    trail: extend(trail, { ...current, inherited }, own),
    news: isNews ? { ...page, figures } : undefined,
  };
}

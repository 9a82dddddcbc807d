import { findBlock, isShell, type Block } from './blocked';
import { NO_BODY, readBody, type Body } from './body';
import { findByline } from './byline';
import { findContainer } from './container';
import { findAuthor, findSource } from './credits';
import { MAX_DECLARED_LENGTH, readDeclared, type Declared } from './declared';
import { embeddedBodies, embeddedTitle } from './embedded-body';
import { findHeadline } from './headline';
import { applyHints, type PageHints } from './hints';
import { imagesOf } from './images';
import { layOut, type Layout, type Line } from './layout';
import { findNextPage } from './next-page';
import type { Page } from './page';
import { withoutTrailer } from './prose';
import { findPublished } from './published';
import { couldBeHeadline, withoutSiteName } from './titles';
import { parseTree } from './tree';
import { isNewsArticle } from './verdict';

export type { Block };

export interface ExtractedArticle {
  isArticle: boolean;
  title: string;
  publishedAt?: Date;
  /** The outlet that the page credits (来源). */
  source?: string;
  author?: string;
  /** Paragraphs, one a line. */
  body: string;
  images: string[];
  /** Where the same article goes on. */
  nextPageUrl?: string;
  /** What the page shows in place of an article. */
  blocked?: Block;
  /** The page is empty until its scripts run. */
  needsScripts: boolean;
}

export interface ExtractOptions {
  /** When the page was read, for times such as 3小时前. */
  now?: Date;
  hints?: PageHints;
}

/** A shown body of this much prose is believed without a look into the page's scripts. */
const AMPLE_PROSE = 300;

/** All of a layout as a body, or nothing if it is empty. */
function wholeBody(layout: Layout): Body | undefined {
  const [root] = layout.boxes;
  const body = root && readBody(layout, root);
  return body && body.lines.length + body.pictures.length > 0 ? body : undefined;
}

function bodyOfHtml(html: string): Body | undefined {
  return wholeBody(layOut(parseTree(html).root.children));
}

function findBody(page: Page, layout: Layout, declared: Declared, headline?: Line): Body {
  const container = findContainer(layout, headline);
  const shown = container ? readBody(layout, container, headline) : NO_BODY;
  if (headline && shown.prose >= AMPLE_PROSE) return shown;
  return embeddedBodies(page, declared)
    .flatMap((html) => bodyOfHtml(html) ?? [])
    .reduce((best, body) => (body.prose > best.prose * 1.5 ? body : best), shown);
}

function unshownTitle(page: Page, declared: Declared): string {
  const titles = declared.titles.map(withoutSiteName);
  return titles.find(couldBeHeadline) ?? embeddedTitle(page) ?? titles[0] ?? '';
}

export function extractArticle(page: Page, options: ExtractOptions = {}): ExtractedArticle {
  const { now = new Date(), hints = {} } = options;
  const hinted = applyHints(page, hints, now);
  const declared = readDeclared(page);
  if (hinted.title) declared.titles = [hinted.title.slice(0, MAX_DECLARED_LENGTH)];

  const layout = layOut(page.root.children, hinted.removed);
  const headline = findHeadline(layout, declared);
  const title = hinted.title ?? headline?.text ?? unshownTitle(page, declared);

  const hintedBody = hinted.bodyHtml ? bodyOfHtml(hinted.bodyHtml) : undefined;
  const knownBody = hintedBody ?? wholeBody(layOut(hinted.bodyParts, hinted.removed));
  const body = knownBody ?? findBody(page, layout, declared, headline?.line);

  const byline = findByline(layout, headline?.line, body);
  const publishedAt = hinted.publishedAt ?? findPublished(page, declared, byline, now);
  const source = hinted.source ?? findSource(byline, layout, declared);
  const author = hinted.author ?? findAuthor(byline, layout, declared, body);

  const isDated = publishedAt !== undefined;
  const findings = {
    page,
    layout,
    declared,
    headline: headline?.line,
    title,
    body,
    isDated,
    isCredited: source !== undefined,
  };
  const blocked = findBlock(findings);
  const isArticle =
    !blocked && title !== '' && (knownBody !== undefined || isNewsArticle(findings));

  return {
    isArticle,
    title,
    publishedAt,
    source,
    author,
    body: body.lines.map(({ text }) => withoutTrailer(text)).join('\n'),
    images: hinted.images ?? imagesOf(body.pictures, page),
    nextPageUrl: isArticle ? findNextPage(page) : undefined,
    blocked,
    needsScripts: !isArticle && !blocked && isShell(page, layout, body),
  };
}

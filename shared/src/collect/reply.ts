import type { Element } from '../extract/element';
import { jsonAfter, parseJson } from '../extract/embedded-json';
import { parsePage, textOf, type Page } from '../extract/page';
import { findTime } from '../extract/time';
import type { Markup, Reply, Row } from '../sites/site';
import { readFeed } from './own/feed';

function markupOf(page: () => Page, within?: Element): Markup {
  return {
    text: (selector) =>
      selector ? page().text(selector, within) : textOf(within ?? page().root) || undefined,
    attribute: (selector, name) => page().attribute(selector, name, within),
    all: (selector) =>
      page()
        .all(selector, within)
        .map((element) => markupOf(page, element)),
    links: (selector) =>
      page()
        .all(selector, within)
        .map((anchor) => ({
          url: page().resolve(anchor.attribs.href) ?? '',
          title: textOf(anchor),
        }))
        .filter(({ url, title }) => url && title),
  };
}

export function plainTextOf(html: string): string {
  return textOf(parsePage(html, 'about:blank').root);
}

/** A reply's text, which is parsed as HTML only when something asks for that. */
export class ParsedReply implements Reply {
  #page?: Page;
  readonly #markup = markupOf(() => this.page);

  constructor(
    readonly body: string,
    readonly url: string,
    readonly now: Date,
    readonly encoding?: string,
  ) {}

  get page(): Page {
    return (this.#page ??= parsePage(this.body, this.url, this.encoding));
  }

  text(selector?: string): string | undefined {
    return this.#markup.text(selector);
  }

  attribute(selector: string, name: string): string | undefined {
    return this.#markup.attribute(selector, name);
  }

  all(selector: string): Markup[] {
    return this.#markup.all(selector);
  }

  links(selector: string): Row[] {
    return this.#markup.links(selector);
  }

  feed(): Row[] {
    return readFeed(this.body, this.url, this.now).items;
  }

  json(): unknown {
    return parseJson(this.body) ?? jsonAfter(this.body, '');
  }

  jsonAfter(marker: string): unknown {
    return jsonAfter(this.body, marker);
  }

  plain(html: string): string {
    return plainTextOf(html);
  }

  time(text: string | undefined): Date | undefined {
    return text ? findTime(text, this.now) : undefined;
  }
}

import { selectAll, selectOne } from 'css-select';
import { isText, type AnyNode, type Document, type Element } from 'domhandler';
import { textContent } from 'domutils';
import { refuseIfTooLarge } from './limits';
import { resolveLink } from './resolve';
import { tidy } from './text';
import { parseTree } from './tree';

/** A node's text on one line. */
export function textOf(node: AnyNode): string {
  return tidy(textContent(node));
}

/** What a script, text area or title holds. Inside SVG they can nest, and that part is left out. */
export function rawTextOf({ firstChild }: Element): string {
  return firstChild && isText(firstChild) ? firstChild.data : '';
}

const MAX_BASE_LENGTH = 2048;

/** A parsed page. A malformed selector throws. */
export class Page {
  readonly root: Document;
  /** The text of `<title>`. */
  readonly title: string;
  /** The text of each inline script, JSON included. */
  readonly scripts: string[];
  readonly #base: string;
  readonly #byTag: Map<string, Element[]>;
  readonly #metas = new Map<string, string>();

  constructor(
    readonly html: string,
    readonly url: string,
    /** What it was served in. */
    readonly encoding: string,
  ) {
    ({ root: this.root, elements: this.#byTag } = parseTree(html));
    const [title] = this.named('title');
    this.title = title ? tidy(rawTextOf(title)) : '';
    this.scripts = this.named('script').map(rawTextOf).filter(Boolean);
    const stated = this.named('base').find(({ attribs }) => attribs.href)?.attribs.href;
    const base = resolveLink(stated, url, encoding);
    this.#base = base && base.length <= MAX_BASE_LENGTH ? base : url;
    for (const { attribs } of this.named('meta')) {
      const content = attribs.content?.trim();
      for (const name of [attribs.name, attribs.property, attribs.itemprop]) {
        const key = name?.toLowerCase().replaceAll(' ', '');
        if (key && content && !this.#metas.has(key)) this.#metas.set(key, content);
      }
    }
  }

  named(tag: string): readonly Element[] {
    return this.#byTag.get(tag) ?? [];
  }

  first(selector: string, within: AnyNode = this.root): Element | undefined {
    return selectOne<AnyNode, Element>(selector, within) ?? undefined;
  }

  all(selector: string, within: AnyNode = this.root): Element[] {
    return selectAll<AnyNode, Element>(selector, within);
  }

  /** The text of the first match that has any. */
  text(selector: string, within?: AnyNode): string | undefined {
    for (const element of this.all(selector, within)) {
      const text = textOf(element);
      if (text) return text;
    }
    return undefined;
  }

  attribute(selector: string, name: string, within?: AnyNode): string | undefined {
    return this.first(selector, within)?.attribs[name]?.trim() || undefined;
  }

  /** The content of the first of these `<meta>` names, properties or itemprops that is there. */
  meta(...names: string[]): string | undefined {
    return names.map((name) => this.#metas.get(name.toLowerCase())).find(Boolean);
  }

  /** The absolute http(s) address that a link on this page leads to. */
  resolve(href: string | undefined): string | undefined {
    return resolveLink(href, this.#base, this.encoding);
  }
}

/** Throws `PageRefused` for a page that is too large or too deep. */
export function parsePage(html: string, url: string, encoding = 'UTF-8'): Page {
  refuseIfTooLarge(html.length);
  return new Page(html, url, encoding);
}

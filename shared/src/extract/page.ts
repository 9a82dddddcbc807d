import { textContent, type Element } from './element';
import { refuseIfTooLarge } from './limits';
import { resolveLink } from './resolve';
import { selectEvery, selectFirst } from './select';
import { tidy } from './text';
import { parseTree, type Tree } from './tree';

/** An element's text on one line. */
export function textOf(element: Element): string {
  return tidy(textContent(element));
}

/** What a script, text area or title holds. Inside SVG they can nest, and that part is left out. */
export function rawTextOf({ children: [first] }: Element): string {
  return typeof first === 'string' ? first : '';
}

const MAX_BASE_LENGTH = 2048;

function contentsByName(metas: readonly Element[]): Map<string, string> {
  const contents = new Map<string, string>();
  for (const meta of metas) {
    const content = meta.attribute('content')?.trim();
    if (!content) continue;
    for (const naming of ['name', 'property', 'itemprop']) {
      const key = meta.attribute(naming)?.toLowerCase().replaceAll(' ', '');
      if (key && !contents.has(key)) contents.set(key, content);
    }
  }
  return contents;
}

/** A parsed page. A malformed selector throws. */
export class Page {
  readonly root: Element;
  /** The text of `<title>`. */
  readonly title: string;
  /** The text of each inline script, JSON included. */
  readonly scripts: string[];
  readonly #base: string;
  readonly #tree: Tree;
  readonly #metas: Map<string, string>;

  constructor(
    readonly html: string,
    readonly url: string,
    /** What it was served in. */
    readonly encoding: string,
  ) {
    this.#tree = parseTree(html);
    this.root = this.#tree.root;
    const [title] = this.named('title');
    this.title = title ? tidy(rawTextOf(title)) : '';
    this.scripts = this.named('script').map(rawTextOf).filter(Boolean);
    const stated = this.named('base').find(({ attribs }) => attribs.href)?.attribs.href;
    const base = resolveLink(stated, url, encoding);
    this.#base = base && base.length <= MAX_BASE_LENGTH ? base : url;
    this.#metas = contentsByName(this.named('meta'));
  }

  named(tag: string): readonly Element[] {
    return this.#tree.named(tag);
  }

  first(selector: string, within: Element = this.root): Element | undefined {
    return selectFirst(selector, within);
  }

  all(selector: string, within: Element = this.root): Element[] {
    return selectEvery(selector, within);
  }

  /** The text of the first match that has any. */
  text(selector: string, within?: Element): string | undefined {
    // The first match nearly always has some, and finding it spares the rest of the page.
    const first = this.first(selector, within);
    const firstText = first && textOf(first);
    if (firstText !== '') return firstText;
    for (const element of this.all(selector, within)) {
      const text = textOf(element);
      if (text) return text;
    }
    return undefined;
  }

  attribute(selector: string, name: string, within?: Element): string | undefined {
    return this.first(selector, within)?.attribs[name]?.trim() || undefined;
  }

  /** The content of the first of these `<meta>` names, properties or itemprops that is there. */
  meta(...names: string[]): string | undefined {
    for (const name of names) {
      const content = this.#metas.get(name.toLowerCase());
      if (content) return content;
    }
    return undefined;
  }

  /** The content of each of them that is there. */
  metas(names: readonly string[]): string[] {
    return names.flatMap((name) => this.meta(name) ?? []);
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

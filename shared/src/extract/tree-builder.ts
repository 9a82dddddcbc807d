import { Element } from './element';
import { MAX_DEPTH, PageRefused } from './limits';
import { END_OF_RAW_TEXT, ENDED_BY, VOID } from './tags';

/** What is known of one tag name within one page, so that each tag costs a single look-up. */
export class Tag {
  /** In document order. */
  readonly elements: Element[] = [];
  readonly isVoid: boolean;
  readonly ends: ReadonlySet<string> | undefined;
  readonly endOfRawText: RegExp | undefined;
  openCount = 0;

  constructor(readonly name: string) {
    this.isVoid = VOID.has(name);
    this.ends = ENDED_BY.get(name);
    this.endOfRawText = END_OF_RAW_TEXT.get(name);
  }
}

/** Nests elements as their tags come, and supplies the end tags that HTML lets a page leave out. */
export class TreeBuilder {
  readonly root = new Element('', '');
  readonly tags = new Map<string, Tag>();
  readonly #openTags: Tag[] = [];
  readonly #svg = this.tagOf('svg');
  readonly #math = this.tagOf('math');
  #open = this.root;
  #previous?: Element;

  get openName(): string {
    return this.#open.name;
  }

  /** SVG and MathML follow the rules of XML. */
  get isInXml(): boolean {
    return this.#svg.openCount + this.#math.openCount > 0;
  }

  tagOf(written: string): Tag {
    let tag = this.tags.get(written);
    if (!tag) {
      const name = written === 'image' ? 'img' : written.toLowerCase();
      tag = name === written ? new Tag(name) : this.tagOf(name);
      this.tags.set(written, tag);
    }
    return tag;
  }

  addText(text: string): void {
    const { children } = this.#open;
    const last = children.length > 0 ? children[children.length - 1] : undefined;
    if (typeof last === 'string') children[children.length - 1] = last + text;
    else this.#open.append(text);
  }

  start(tag: Tag, markup: string): void {
    if (tag.openCount > 0 && tag.name === 'form') return;
    while (tag.ends?.has(this.openName)) this.close();
    if (this.#openTags.length >= MAX_DEPTH) throw new PageRefused('too-deep');

    const element = new Element(tag.name, markup, this.#open, this.#previous);
    this.#open.append(element);
    tag.elements.push(element);
    this.#open = element;
    this.#previous = undefined;
    this.#openTags.push(tag);
    tag.openCount++;
    if (tag.isVoid || (this.isInXml && markup.endsWith('/'))) this.close();
  }

  end(tag: Tag): void {
    // A stray `</p>` or `</br>` makes an element, and any other stray end tag is ignored.
    if (tag.openCount === 0 && (tag.name === 'p' || tag.name === 'br')) this.start(tag, '');
    const left = tag.openCount - 1;
    while (left >= 0 && tag.openCount > left) this.close();
  }

  close(): void {
    const tag = this.#openTags.pop();
    if (tag) tag.openCount--;
    this.#previous = this.#open;
    this.#open = this.#open.parent ?? this.root;
  }
}

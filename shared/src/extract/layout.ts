import { isElement, type Element, type Node } from './element';
import { isHidden, roleOf, type Role } from './roles';
import { sizeOf, tidy } from './text';

/** A block element, and the lines within it: from `start` up to `end`. */
export class Box {
  end = 0;
  /** The index of the first box after it and its descendants. */
  nextIndex = 0;
  #role?: Role | null;

  constructor(
    /** Its place among all boxes. A parent comes before its children. */
    readonly index: number,
    readonly start: number,
    readonly element?: Element,
    readonly parent?: Box,
  ) {}

  /** Worked out on demand, since most boxes hold only links and are never asked. */
  get role(): Role | undefined {
    if (this.#role === undefined) this.#role = (this.element && roleOf(this.element)) ?? null;
    return this.#role ?? undefined;
  }
}

/**
 * A run of text between two breaks: a paragraph, a heading, a menu item. As an object literal, its
 * first fraction would make V8 compile again everything that reads a line.
 */
export class Line {
  /** The `sizeOf` its text. */
  readonly size: number;
  /** From 0 to 1. */
  readonly linkShare: number;
  /** Kept by `proseIn`. */
  prose?: number;

  constructor(
    readonly text: string,
    readonly index: number,
    readonly box: Box,
    linkShare: number,
    /** The innermost element around its longest piece of text. */
    readonly holder?: Element,
  ) {
    this.size = sizeOf(text);
    this.linkShare = linkShare;
  }
}

export interface Picture {
  element: Element;
  box: Box;
  /** The index of the line that it stands in or before. */
  line: number;
}

/** A page as it reads, top to bottom. */
export interface Layout {
  lines: Line[];
  boxes: Box[];
  pictures: Picture[];
}

type Display = 'none' | 'inline' | 'break' | 'picture';

const TAGS_BY_DISPLAY: [Display, string][] = [
  [
    'none',
    'script style title noscript template svg math iframe noframes object video audio canvas ' +
      'select textarea button datalist rt rp map',
  ],
  [
    'inline',
    'a abbr acronym b bdi bdo big cite code data del dfn em font i ins kbd label mark nobr o:p ' +
      'picture q ruby s samp small span strike strong sub sup time tt u var wbr input meta link',
  ],
  ['break', 'br'],
  ['picture', 'img'],
];

/** Any other element is a block. */
const DISPLAYS = new Map(
  TAGS_BY_DISPLAY.flatMap(([display, tags]) => tags.split(' ').map((tag) => [tag, display])),
);

/** A cell with only words in it continues its row's line. One that lays out blocks is a box. */
function isDataCell(element: Element): boolean {
  if (element.name !== 'td' && element.name !== 'th') return false;
  return element.children.every((child) =>
    isElement(child) ? DISPLAYS.get(child.name) === 'inline' : child.length < 60,
  );
}

class LayoutBuilder {
  readonly layout: Layout;
  #box = new Box(0, 0);
  #text = '';
  #length = 0;
  #linkLength = 0;
  #longestPiece = 0;
  #holder?: Element;

  constructor(readonly removed: ReadonlySet<Element>) {
    this.layout = { lines: [], boxes: [this.#box], pictures: [] };
  }

  addNodes(nodes: Node[], isInLink: boolean, parent?: Element): void {
    for (let index = 0; index < nodes.length; index++) {
      const node = nodes[index] ?? '';
      if (isElement(node)) this.#addElement(node, isInLink);
      else this.#addText(node, isInLink, parent);
    }
  }

  closeBox(): void {
    this.#endLine();
    this.#box.end = this.layout.lines.length;
    this.#box.nextIndex = this.layout.boxes.length;
    this.#box = this.#box.parent ?? this.#box;
  }

  #addElement(element: Element, isInLink: boolean): void {
    const display = DISPLAYS.get(element.name);
    const { lines, boxes, pictures } = this.layout;
    if (display === 'none' || this.removed.has(element)) return;
    if (display === 'break') {
      this.#endLine();
    } else if (display === 'picture') {
      pictures.push({ element, box: this.#box, line: lines.length });
    } else if (display === 'inline' && !element.children.some(isBlock)) {
      if (isHidden(element)) return;
      this.addNodes(element.children, isInLink || isLink(element), element);
    } else if (isDataCell(element)) {
      this.#text += ' ';
      this.addNodes(element.children, isInLink, element);
    } else {
      this.#endLine();
      this.#box = new Box(boxes.length, lines.length, element, this.#box);
      boxes.push(this.#box);
      this.addNodes(element.children, isInLink || isLink(element), element);
      this.closeBox();
    }
  }

  #addText(text: string, isInLink: boolean, parent?: Element): void {
    const { length } = text.trim();
    if (length === 0 && this.#length === 0) return;
    this.#text += length === 0 ? ' ' : text;
    this.#length += length;
    if (isInLink) this.#linkLength += length;
    if (length > this.#longestPiece) {
      this.#longestPiece = length;
      this.#holder = parent;
    }
  }

  #endLine(): void {
    const { lines } = this.layout;
    const text = this.#length > 0 && tidy(this.#text);
    if (text) {
      const linkShare = this.#linkLength / this.#length;
      lines.push(new Line(text, lines.length, this.#box, linkShare, this.#holder));
    }
    this.#text = '';
    this.#length = this.#linkLength = this.#longestPiece = 0;
  }
}

function isLink(element: Element): boolean {
  return element.name === 'a' && element.attribute('href') !== undefined;
}

function isBlock(node: Node): boolean {
  return isElement(node) && !DISPLAYS.has(node.name);
}

export function layOut(nodes: Node[], removed: ReadonlySet<Element> = new Set()): Layout {
  const builder = new LayoutBuilder(removed);
  builder.addNodes(nodes, false);
  builder.closeBox();
  return builder.layout;
}

export function contains(box: Box, line: Line): boolean {
  return box.start <= line.index && line.index < box.end;
}

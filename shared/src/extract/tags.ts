import type { Element } from './element';

const namesIn = (list: string): Set<string> => new Set(list.split(' '));

const VOID = namesIn(
  'area base basefont br col command embed frame hr img input isindex keygen link meta param ' +
    'source track wbr',
);

const FOREIGN = namesIn('svg math');
/** Within SVG or MathML, these hold HTML again. */
const HOLDING_HTML = namesIn('title desc foreignobject mi mo mn ms mtext annotation-xml');

const HEADINGS = 'h1 h2 h3 h4 h5 h6';

/** Start tags, and the elements whose end tag may be left out before them. */
const IMPLIED_ENDS: [starting: string, ended: string][] = [
  [
    'p div section article aside header footer main nav address blockquote pre hr details ' +
      'figure figcaption form fieldset table ul ol dl',
    'p',
  ],
  [HEADINGS, `${HEADINGS} p`],
  ['a', 'a'],
  ['li', 'li'],
  ['dt dd', 'dt dd'],
  ['rt rp', 'rt rp'],
  ['body', 'head'],
  ['tbody tfoot', 'thead tbody'],
  ['tr', 'tr th td'],
  ['td', 'thead th td'],
  ['th', 'th'],
  ['option', 'option'],
  ['optgroup', 'optgroup option'],
  [
    'input output button select datalist textarea',
    'button select optgroup option datalist textarea',
  ],
];

const ENDED_BY = new Map(
  IMPLIED_ENDS.flatMap(([starting, ended]) =>
    starting.split(' ').map((name) => [name, namesIn(ended)]),
  ),
);

/** All that is known of one tag name in a page, so that each use of it is looked up only once. */
export class Tag {
  readonly isVoid: boolean;
  readonly isForeign: boolean;
  readonly holdsHtml: boolean;
  readonly ends: ReadonlySet<string> | undefined;
  /** In document order. */
  readonly elements: Element[] = [];
  openCount = 0;

  /** In lower case. */
  constructor(readonly name: string) {
    this.isVoid = VOID.has(name);
    this.isForeign = FOREIGN.has(name);
    this.holdsHtml = HOLDING_HTML.has(name);
    this.ends = ENDED_BY.get(name);
  }
}

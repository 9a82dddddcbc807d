export function tagSet(names: string): Set<string> {
  return new Set(names.split(' '));
}

/** These have no content and no end tag. */
export const VOID = tagSet(
  'area base basefont br col command embed frame hr img input isindex keygen link meta param ' +
    'source track wbr',
);

/** What these hold is text, up to the end tag that their pattern finds. */
export const END_OF_RAW_TEXT = new Map(
  [...tagSet('script style title textarea iframe noembed noframes xmp')].map((name) => [
    name,
    new RegExp(`</${name}[\\t\\n\\f\\r />]`, 'gi'),
  ]),
);

const HEADINGS = 'h1 h2 h3 h4 h5 h6';
const BLOCKS =
  'p address article aside blockquote details div dl fieldset figcaption figure footer form ' +
  'header hr main nav ol pre section table ul';

/** Start tags, and the open elements whose end tags they stand in for. */
const CLOSINGS: [starts: string, ended: string][] = [
  [BLOCKS, 'p'],
  [HEADINGS, `${HEADINGS} p`],
  ['a', 'a'],
  ['li', 'li'],
  ['dd dt', 'dd dt'],
  ['rt rp', 'rt rp'],
  ['body', 'head'],
  ['tbody tfoot', 'thead tbody'],
  ['tr', 'tr th td'],
  ['th', 'th'],
  ['td', 'thead th td'],
  ['option', 'option'],
  ['optgroup', 'optgroup option'],
  [
    'select input output button datalist textarea',
    'option optgroup select button datalist textarea',
  ],
];

export const ENDED_BY = new Map(
  CLOSINGS.flatMap(([starts, ended]) => starts.split(' ').map((name) => [name, tagSet(ended)])),
);

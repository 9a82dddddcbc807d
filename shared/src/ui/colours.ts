/** Mid-tones, which show on the light surface and the dark. Neighbours differ in lightness too. */
const PALETTE = [
  '#d4502f',
  '#3b7dc4',
  '#c8921a',
  '#2f9479',
  '#9467bd',
  '#d0679b',
  '#7d9436',
  '#35a0b8',
  '#9a6b4a',
  '#6670d6',
  '#b8475f',
  '#6b8a99',
] as const;

/** For whatever is lumped together as "other". */
export const NEUTRAL_COLOUR = '#9a968c';

/** The sites that are most often seen together, so that no two of them share a colour. */
const COMPANIONS = [
  'netease',
  'tencent',
  'sina',
  'sohu',
  'ifeng',
  'weibo',
  'thepaper',
  'zhihu',
  'toutiao',
  'baidu',
  'xinhua',
  'people',
];

export function seriesColour(index: number): string {
  return PALETTE[index % PALETTE.length] ?? NEUTRAL_COLOUR;
}

/** The same for a site on every page. */
export function siteColour(site: string): string {
  if (COMPANIONS.includes(site)) return seriesColour(COMPANIONS.indexOf(site));
  const hash = Array.from(site).reduce(
    (sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973,
    0,
  );
  return seriesColour(hash);
}

/** Each site's own colour, except that two sites in one chart never get the same. */
export function distinctSiteColours(sites: string[]): string[] {
  const own = sites.map(siteColour);
  const spare = PALETTE.filter((colour) => !own.includes(colour));
  // A companion is known by its colour, so the site that only drew the same one gives way.
  const holderOf = (colour: string): number => {
    const companion = sites.findIndex(
      (site) => COMPANIONS.includes(site) && siteColour(site) === colour,
    );
    return companion < 0 ? own.indexOf(colour) : companion;
  };
  return own.map((colour, index) =>
    holderOf(colour) === index ? colour : (spare.shift() ?? colour),
  );
}

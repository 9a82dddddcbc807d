import { allTerms, wantedTerms, type Query, type Term } from '@newsvane/shared/query/query';
import { identify, siteOfSource } from '@newsvane/shared/sites/identity';
import { entryOf, sumOf } from '@newsvane/shared/values/collections';
import { fold } from '../../text/fold';
import { Matches } from './matches';
import type { OpenSegment } from './open';
import { isInTitle, lengthOf, occurrencesIn, type Listing } from './segment';
import { keysOf, patternOf } from './symbols';

// BM25's usual constants. A title counts for more than any number of occurrences in a body can.
const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;
const TITLE_WEIGHT = SATURATION + 1;
/** In symbols. It is fixed so that a day of hot-list headlines does not move every score. */
const USUAL_LENGTH = 1000;

/** One number for each article of a segment, which is 0 where the article does not match. */
type Mask = Uint32Array;

/** The keys whose postings a query needs. */
export function keysOfQuery(query: Query): number[] {
  const keys = allTerms(query).flatMap((term) => keysOf(patternOf(term)));
  return [...new Set(keys.map(({ key }) => key))];
}

/** `site:` takes an id, a name or a host: netease, 网易 or news.163.com. */
function siteTest(name: string): (site: string) => boolean {
  const address = name.includes('://') ? name : `https://${name}`;
  const sites = [name, siteOfSource(name)];
  if (name.includes('.') && URL.canParse(address)) sites.push(identify(address).site);
  const folded = new Set(sites.map(fold));
  return (site) => folded.has(fold(site));
}

/** Tests each distinct value once: a segment has thousands of articles and few outlets. */
function maskWhere(values: readonly string[], test: (value: string) => boolean): Mask {
  const passing = new Set([...new Set(values)].filter(test));
  return new Uint32Array(values.length).map((_, index) => Number(passing.has(values[index] ?? '')));
}

/** Notes each term's tallies in `found` on the way. */
function maskOf(query: Query, segment: OpenSegment, found: Map<Term, Mask>): Mask {
  const { times, sites, sources } = segment.listing;
  switch (query.kind) {
    case 'term': {
      const anywhere = segment.tally(patternOf(query));
      const tallies = query.inTitle
        ? anywhere.map((tally) => (isInTitle(tally) ? tally : 0))
        : anywhere;
      found.set(query, tallies);
      return tallies;
    }
    case 'not':
      return maskOf(query.part, segment, found).map((value) => Number(value === 0));
    case 'group': {
      const counts = new Uint32Array(times.length);
      for (const part of query.parts) {
        const mask = maskOf(part, segment, found);
        for (let index = 0; index < mask.length; index++) {
          if (mask[index]) counts[index] = (counts[index] ?? 0) + 1;
        }
      }
      return counts.map((count) => Number(count >= query.least));
    }
    case 'site':
      return maskWhere(sites, siteTest(query.name));
    case 'source':
      return maskWhere(sources, (source) => fold(source).includes(fold(query.name)));
    default: {
      const isWanted = (time = 0): boolean => time >= query.time === (query.kind === 'after');
      return new Uint32Array(times.length).map((_, index) => Number(isWanted(times[index])));
    }
  }
}

export function hasMatch(query: Query, segment: OpenSegment): boolean {
  return maskOf(query, segment, new Map()).some(Boolean);
}

function weightOf(tally: number, length: number): number {
  const occurrences = occurrencesIn(tally);
  const norm = SATURATION * (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * length) / USUAL_LENGTH);
  const inText = (occurrences * (SATURATION + 1)) / (occurrences + norm);
  return inText + (isInTitle(tally) ? TITLE_WEIGHT : 0);
}

function countMatching(mask: Mask = new Uint32Array()): number {
  let count = 0;
  for (let index = 0; index < mask.length; index++) count += Number(mask[index] !== 0);
  return count;
}

interface NumberedSites {
  names: string[];
  numbers: Uint32Array;
}

const numberedSites = new WeakMap<Listing, NumberedSites>();

/** Numbers are counted faster than names. */
function sitesOf(listing: Listing): NumberedSites {
  return entryOf(numberedSites, listing, () => {
    const names = [...new Set(listing.sites)];
    const numberOf = new Map(names.map((name, number) => [name, number]));
    return { names, numbers: Uint32Array.from(listing.sites, (name) => numberOf.get(name) ?? 0) };
  });
}

interface Searched {
  segment: OpenSegment;
  found: Map<Term, Mask>;
  mask: Mask;
}

function scoresOf({ segment, found, mask }: Searched, rarities: Map<Term, number>): Float64Array {
  const scores = new Float64Array(mask.length);
  for (const [term, rarity] of rarities) {
    const tallies = found.get(term) ?? new Uint32Array();
    for (let index = 0; index < tallies.length; index++) {
      const tally = tallies[index] ?? 0;
      if (tally === 0) continue;
      const weight = weightOf(tally, lengthOf(segment.listing, index));
      scores[index] = (scores[index] ?? 0) + rarity * weight;
    }
  }
  return scores;
}

/** How rare each wanted term is, by BM25. */
function raritiesOf(query: Query, searched: readonly Searched[]): Map<Term, number> {
  const total = sumOf(searched, ({ mask }) => mask.length);
  return new Map(
    wantedTerms(query).map((term) => {
      const having = sumOf(searched, ({ found }) => countMatching(found.get(term)));
      return [term, Math.log(1 + (total - having + 0.5) / (having + 0.5))];
    }),
  );
}

export interface MatchOptions {
  /** Gives each match its BM25 score, where it would have 0. */
  isScored?: boolean;
}

/** Every article that matches, in no particular order. */
export function matchQuery(
  query: Query,
  segments: readonly OpenSegment[],
  { isScored }: MatchOptions = {},
): Matches {
  const searched = segments.map((segment): Searched => {
    const found = new Map<Term, Mask>();
    return { segment, found, mask: maskOf(query, segment, found) };
  });
  const rarities = isScored ? raritiesOf(query, searched) : undefined;

  const siteNames: string[] = [];
  const capacity = sumOf(searched, ({ mask }) => countMatching(mask));
  const matches = new Matches(capacity, siteNames);
  for (const part of searched) {
    const { listing, struck } = part.segment;
    const { names, numbers } = sitesOf(listing);
    const firstSite = siteNames.push(...names) - names.length;
    const scores = rarities && scoresOf(part, rarities);
    for (let index = 0; index < part.mask.length; index++) {
      if (part.mask[index] === 0) continue;
      const id = listing.ids[index] ?? 0;
      if (struck.size > 0 && struck.has(id)) continue;
      const site = firstSite + (numbers[index] ?? 0);
      matches.add(id, listing.times[index] ?? 0, site, scores?.[index] ?? 0);
    }
  }
  return matches;
}

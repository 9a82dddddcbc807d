import { allTerms, wantedTerms, type Query, type Term } from '@newsvane/shared/query/query';
import { identify, siteOfSource } from '@newsvane/shared/sites/identity';
import { fold } from '../../text/fold';
import { findPattern, type OpenSegment } from './find';
import {
  blockOf,
  isInTitle,
  lengthOf,
  occurrencesIn,
  postingsIn,
  type BuiltSegment,
  type Postings,
} from './segment';
import { keysOf, patternOf } from './symbols';

// BM25's usual constants. A title counts for more than any number of occurrences in a body can.
const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.75;
const TITLE_WEIGHT = SATURATION + 1;
/** In symbols. It is fixed so that a day of hot-list headlines does not move every score. */
const USUAL_LENGTH = 1000;

export interface Match {
  id: number;
  time: number;
  site: string;
  score: number;
}

/** One number for each article of a segment, which is 0 where the article does not match. */
type Mask = Uint32Array;

/** The keys whose postings a query needs. */
export function keysOfQuery(query: Query): number[] {
  const keys = allTerms(query).flatMap((term) => keysOf(patternOf(term)));
  return [...new Set(keys.map(({ key }) => key))];
}

/** Opens a segment that is whole in memory. */
export function openBuilt({ catalogue, postings }: BuiltSegment): OpenSegment {
  function postingsOf(key: number): Postings {
    const block = blockOf(catalogue, key);
    return postingsIn(catalogue, postings.subarray(block.start, block.end), key);
  }
  return { catalogue, postingsOf, struck: new Set() };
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
  const { times, sites, sources } = segment.catalogue;
  switch (query.kind) {
    case 'term': {
      const tallies = findPattern(segment, patternOf(query), query.inTitle);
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

function weightOf(tally: number, length: number): number {
  const occurrences = occurrencesIn(tally);
  const norm = SATURATION * (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * length) / USUAL_LENGTH);
  const inText = (occurrences * (SATURATION + 1)) / (occurrences + norm);
  return inText + (isInTitle(tally) ? TITLE_WEIGHT : 0);
}

function countMatching(mask: Mask | undefined): number {
  let count = 0;
  for (const value of mask ?? []) if (value !== 0) count++;
  return count;
}

/** Every article that matches, with its BM25 score, in no particular order. */
export function matchQuery(query: Query, segments: readonly OpenSegment[]): Match[] {
  const searched = segments.map((segment) => {
    const found = new Map<Term, Mask>();
    return { segment, found, mask: maskOf(query, segment, found) };
  });
  const total = segments.reduce((sum, { catalogue }) => sum + catalogue.ids.length, 0);
  const rarities = wantedTerms(query).map((term) => {
    const having = searched.reduce((sum, { found }) => sum + countMatching(found.get(term)), 0);
    return { term, rarity: Math.log(1 + (total - having + 0.5) / (having + 0.5)) };
  });

  const matches: Match[] = [];
  for (const { segment, found, mask } of searched) {
    const { ids, times, sites } = segment.catalogue;
    const terms = rarities.map(({ term, rarity }) => ({ rarity, tallies: found.get(term) }));
    for (let index = 0; index < mask.length; index++) {
      const id = ids[index] ?? 0;
      if (mask[index] === 0 || segment.struck.has(id)) continue;
      let score = 0;
      for (const { rarity, tallies } of terms) {
        score += rarity * weightOf(tallies?.[index] ?? 0, lengthOf(segment.catalogue, index));
      }
      matches.push({ id, time: times[index] ?? 0, site: sites[index] ?? '', score });
    }
  }
  return matches;
}

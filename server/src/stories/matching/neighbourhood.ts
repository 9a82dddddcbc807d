import { usualRarity } from './background';
import { dayOf, daysAround } from './days';
import type { Climate } from './frequencies';
import { byTime, type Report } from './report';
import { CHARACTER, keyIn, kindOf, prominenceIn } from './terms';

/** A report is found by this many of its terms. */
const INDEXED_TERMS = 40;
/** A search reads the rarest terms' lists until they have covered this many stories. */
const SEARCH_BUDGET = 1200;
/** Reports with less of the search's weight than this are not worth comparing. */
const LEAST_SHARE = { headline: 0.015, text: 0.04 };

function searchable({ terms }: Report): number[] {
  const entries: number[] = [];
  for (const entry of terms) if (kindOf(keyIn(entry)) !== CHARACTER) entries.push(entry);
  return entries;
}

/** Chosen by the background table alone, so that they are the same at any time. */
function indexedKeys(report: Report): number[] {
  const entries = searchable(report);
  const weightOf = (entry: number): number => prominenceIn(entry) * usualRarity(keyIn(entry));
  const least = new Float64Array(entries.map(weightOf)).sort().at(-INDEXED_TERMS) ?? 0;
  return entries.filter((entry) => weightOf(entry) >= least).map(keyIn);
}

/** Most keys lead to one report, and an array around each would take more room than its entry. */
type Postings = Map<number, Report | Report[]>;

function reportsUnder(postings: Postings, key: number): Report[] {
  const found = postings.get(key) ?? [];
  return Array.isArray(found) ? found : [found];
}

/** An inverted index for each day, which finds the reports that are near in time and in words. */
export class Neighbourhood {
  private readonly days = new Map<number, Postings>();

  add(report: Report): void {
    const postings: Postings = this.days.get(dayOf(report.time)) ?? new Map();
    this.days.set(dayOf(report.time), postings);
    for (const key of indexedKeys(report)) {
      const found = postings.get(key);
      if (Array.isArray(found)) found.push(report);
      else postings.set(key, found ? [found, report] : report);
    }
  }

  remove(report: Report): void {
    const postings = this.days.get(dayOf(report.time));
    if (!postings) return;
    for (const key of indexedKeys(report)) {
      postings.set(
        key,
        reportsUnder(postings, key).filter((other) => other !== report),
      );
    }
  }

  /** Likeliest first. */
  near(report: Report, { count, rarity }: Climate): Report[] {
    const days = daysAround(report.time).flatMap((day) => this.days.get(day) ?? []);
    const rarestFirst = searchable(report)
      .map((entry) => ({ entry, stories: count(keyIn(entry)) }))
      .sort((a, b) => a.stories - b.stories);

    const scores = new Map<Report, number>();
    let budget = SEARCH_BUDGET;
    let total = 0;
    for (const { entry, stories } of rarestFirst) {
      const weight = prominenceIn(entry) * rarity(keyIn(entry)) ** 2;
      total += weight;
      if (budget <= 0) continue;
      budget -= stories;
      // The report's own story is the only one.
      if (stories === 1) continue;
      for (const postings of days) {
        for (const other of reportsUnder(postings, keyIn(entry))) {
          scores.set(other, (scores.get(other) ?? 0) + weight);
        }
      }
    }

    const least = total * (report.hasBody ? LEAST_SHARE.text : LEAST_SHARE.headline);
    const found: { other: Report; score: number }[] = [];
    for (const [other, score] of scores) {
      if (score >= least) {
        found.push({ other, score: score / Math.sqrt(other.terms.length) });
      }
    }
    found.sort((a, b) => b.score - a.score || byTime(a.other, b.other));
    return found.map(({ other }) => other);
  }
}

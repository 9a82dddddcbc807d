import { groupBy, sumOf } from '@newsvane/shared/values/collections';
import { DAY, HOUR } from '@newsvane/shared/values/time';
import { ceilTo, contains, type Period } from '../../attention/period';
import { gapsUpTo, isCollected, type Evidence } from './gaps';

/** A site's articles in each hour since a period's start. */
export type HourlyCounts = ReadonlyMap<string, readonly number[]>;

export type Exclusion = 'new' | 'ended' | 'changed' | 'patchy' | 'occasional';

export interface ComparedSite {
  site: string;
  now: number;
  before: number;
}

export interface Comparison {
  period: Period;
  sites: ComparedSite[];
  now: number;
  before: number;
  /** Some hours of those sites are left out, on both sides, for a gap on either. */
  skipsHours: boolean;
  /** Sites that have articles on either side, and are not compared. */
  excluded: Map<Exclusion, string[]>;
}

const LEAST_SHARE_OF_HOURS = 0.25;

/** Whole days earlier, or a morning would be compared with the night before it. */
export function periodBefore<Within extends Period>(period: Within): Within {
  const shift = ceilTo(period.to - period.from, DAY);
  return { ...period, from: period.from - shift, to: period.to - shift };
}

function answeringSources({ runs }: Evidence, period: Period): number[] {
  const answers = runs.filter(({ hour, answered }) => answered && contains(period, hour));
  return [...new Set(answers.map(({ sourceId }) => sourceId))].sort((a, b) => a - b);
}

function isPresent(evidence: Evidence, period: Period): boolean {
  const hours = [...evidence.listedHours, ...evidence.articleHours];
  return answeringSources(evidence, period).length > 0 || hours.some((at) => contains(period, at));
}

/** The hours since the start in which a site was collected in both periods, or why there are none. */
function sharedHours(evidence: Evidence, now: Period, before: Period): number[] | Exclusion {
  if (!isCollected(evidence)) return 'occasional';
  if (!isPresent(evidence, before)) return 'new';
  if (!isPresent(evidence, now)) return 'ended';
  const sources = answeringSources(evidence, now);
  if (sources.join() !== answeringSources(evidence, before).join()) return 'changed';

  const gaps = gapsUpTo(evidence, now)
    // A source that never answered is missing from both sides alike.
    .filter(({ sourceId }) => sourceId === undefined || sources.includes(sourceId))
    // The first run after a gap finds all that has piled up, so its hour is no ordinary one.
    .flatMap(({ from, to }) =>
      [now, before].map((side) => ({ from: from - side.from, to: to + HOUR - side.from })),
    );
  const all = [...Array(hoursIn(now)).keys()];
  const shared = all.filter((hour) =>
    gaps.every(({ from, to }) => to <= hour * HOUR || from >= (hour + 1) * HOUR),
  );
  return shared.length < LEAST_SHARE_OF_HOURS * all.length ? 'patchy' : shared;
}

export function hoursIn({ from, to }: Period): number {
  return Math.ceil((to - from) / HOUR);
}

/** Like with like: the same sources, in the same hours of a period and of the one before it. */
export function compare(
  period: Period,
  evidence: readonly Evidence[],
  counts: { now: HourlyCounts; before: HourlyCounts },
): Comparison {
  const before = periodBefore(period);
  const sites: ComparedSite[] = [];
  const excluded: { site: string; why: Exclusion }[] = [];
  let skipsHours = false;
  for (const ofSite of evidence) {
    const { site } = ofSite;
    const hours = sharedHours(ofSite, period, before);
    const hasArticles = counts.now.has(site) || counts.before.has(site);
    if (typeof hours === 'string') {
      if (hasArticles) excluded.push({ site, why: hours });
      continue;
    }
    const countIn = (side: HourlyCounts): number => sumOf(hours, (at) => side.get(site)?.[at] ?? 0);
    sites.push({ site, now: countIn(counts.now), before: countIn(counts.before) });
    skipsHours ||= hours.length < hoursIn(period);
  }
  const byReason = [...groupBy(excluded, ({ why }) => why)];
  return {
    period: before,
    sites,
    now: sumOf(sites, (site) => site.now),
    before: sumOf(sites, (site) => site.before),
    skipsHours,
    excluded: new Map(byReason.map(([why, left]) => [why, left.map(({ site }) => site)])),
  };
}

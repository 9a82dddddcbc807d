import { groupBy } from '@newsvane/shared/values/collections';
import { HOUR } from '@newsvane/shared/values/time';
import type { Period } from '../../attention/period';
import type { SourceHour } from '../tables';

/** What shows that a site was being collected. All are the starts of hours, in order. */
export interface Evidence {
  site: string;
  /** How far back it was looked for. */
  since: number;
  runs: Pick<SourceHour, 'hour' | 'sourceId' | 'answered'>[];
  /** When its hot lists were seen, here or by whoever made an imported file. */
  listedHours: number[];
  articleHours: number[];
}

export interface Gap extends Period {
  site: string;
  cause: 'failing' | 'silent';
  /** Of a source that failed. */
  sourceId?: number;
}

/** A site that is polled is heard from hourly. Of another, a night without articles is no gap. */
const SHORTEST_GAP = { polled: 3 * HOUR, unpolled: 12 * HOUR };
const USUAL_SILENCES_IN_A_GAP = 3;
/** Fewer are the odd pages that someone happened to open. */
const LEAST_HOURS_OF_A_SOURCE = 6;

export function isCollected({ runs, listedHours, articleHours }: Evidence): boolean {
  return runs.length + listedHours.length > 0 || articleHours.length >= LEAST_HOURS_OF_A_SOURCE;
}

function usualSpacing(hours: readonly number[]): number {
  const spacings = hours.slice(1).map((hour, index) => hour - (hours[index] ?? hour));
  return spacings.toSorted((a, b) => a - b)[(spacings.length - 1) >> 1] ?? 0;
}

function silencesOf(evidence: Evidence, period: Period): Gap[] {
  const { site, since, runs, listedHours, articleHours } = evidence;
  const polled = [...runs.map(({ hour }) => hour), ...listedHours];
  // Once a site is polled, its articles say nothing more: they may be found days late.
  const firstPolled = polled.reduce((earliest, hour) => Math.min(earliest, hour), Infinity);
  const heard = [...polled, ...articleHours.filter((hour) => hour < firstPolled)];
  const hours = [...new Set(heard)].sort((a, b) => a - b);
  const unusual = Math.min(
    USUAL_SILENCES_IN_A_GAP * usualSpacing(hours),
    (period.to - period.from) / 2,
  );

  const gaps: Gap[] = [];
  let from = since;
  for (const to of [...hours, period.to]) {
    const shortest = from > firstPolled ? SHORTEST_GAP.polled : SHORTEST_GAP.unpolled;
    if (to - from >= Math.max(shortest, unusual)) gaps.push({ site, cause: 'silent', from, to });
    from = to + HOUR;
  }
  return gaps;
}

/** From a source's first failure to its next answer, or else to its last attempt. */
function failuresOf({ site, runs }: Evidence): Gap[] {
  const gaps: Gap[] = [];
  for (const [sourceId, ofSource] of groupBy(runs, (run) => run.sourceId)) {
    let open: Gap | undefined;
    for (const { hour, answered } of ofSource) {
      if (open) open.to = answered ? hour : hour + HOUR;
      if (answered) open = undefined;
      else if (!open) {
        open = { site, sourceId, cause: 'failing', from: hour, to: hour + HOUR };
        gaps.push(open);
      }
    }
  }
  return gaps;
}

/** All that begin before a period's end. */
export function gapsUpTo(evidence: Evidence, period: Period): Gap[] {
  return [...failuresOf(evidence), ...silencesOf(evidence, period)];
}

/** The parts of a period in which a site was not being collected, or not all of it. */
export function gapsOf(evidence: Evidence, period: Period): Gap[] {
  return gapsUpTo(evidence, period)
    .map((gap) => ({
      ...gap,
      from: Math.max(gap.from, period.from),
      to: Math.min(gap.to, period.to),
    }))
    .filter(({ from, to }) => from < to);
}

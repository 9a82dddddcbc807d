import type { Report } from './report';

// A digest whose title does not say that it is one has to do with each story that it names.
// What gives it away is that nothing else connects those.

/** So many different digests of the same news are seen through. */
const MOST_BRIDGES = 3;
/** Several texts are taken for digests only if each piece has this many reports besides. */
const LEAST_OTHERS = 2;

/** Two reports that have something in common. */
export type Pair = [Report, Report];

/** Copies of a text count as one. */
const isCopy = (report: Report, text: Report): boolean =>
  report.hasBody && report.title === text.title;

/** Each set of a few texts that are, between them, in every one of the pairs. */
function* bridgesOf(pairs: Pair[], chosen: Report[] = []): Generator<Report[]> {
  const open = pairs.find((pair) => !pair.some((end) => chosen.some((text) => isCopy(end, text))));
  if (!open) return yield chosen;
  if (chosen.length === MOST_BRIDGES) return;
  for (const end of open) if (end.hasBody) yield* bridgesOf(pairs, [...chosen, end]);
}

/** But for a few texts, two pieces have nothing to do with each other. `pairs` are all between them. */
export function areOnlyBridged(pieces: Report[][], pairs: Pair[]): boolean {
  for (const bridges of bridgesOf(pairs)) {
    const isOther = (report: Report): boolean => !bridges.some((text) => isCopy(report, text));
    if (pieces.every((reports) => reports.filter(isOther).length >= LEAST_OTHERS)) return true;
  }
  return false;
}

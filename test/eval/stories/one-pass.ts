import type { Sorter } from '../../../server/src/stories/matching/group';
import {
  evidenceOf,
  likenessOf,
  type Evidence,
} from '../../../server/src/stories/matching/likeness';
import { overlapOf, profilerIn } from '../../../server/src/stories/matching/profile';
import { byTime, type Report } from '../../../server/src/stories/matching/report';

const EVEN_ODDS = 0.5;

type Teacher = (evidence: Evidence, a: Report[], b: Report[], arrival: Report) => number;

/**
 * Joins a new report to its best candidate, and the grown story to the next, and never looks back.
 * The server's sorter asks about every pair in an event, so its lessons would be mostly of a few
 * large events, and weights fitted to those do worse on the rest.
 */
export function onePassSorter(teacher: Teacher): Sorter {
  return (own, candidates, climate) => {
    const profile = profilerIn(climate);
    const others = candidates.map((group) => ({ group, story: profile(group.reports, false) }));
    const [arrival] = own.reports;
    const sources = [own];
    const joined = (): Report[] => sources.flatMap(({ reports }) => reports).sort(byTime);
    if (!arrival) throw new Error('A story has no articles.');

    while (others.length > 0) {
      const grown = profile(joined(), false);
      const likenesses = others.map(({ story }) => likenessOf(overlapOf(grown, story)));
      const scores = others.map(({ story }, index) => {
        const evidence = evidenceOf(grown, story, Math.hypot(...likenesses.toSpliced(index, 1)));
        return evidence ? teacher(evidence, grown.reports, story.reports, arrival) : 0;
      });
      const best = Math.max(...scores);
      if (best < EVEN_ODDS) break;
      sources.push(...others.splice(scores.indexOf(best), 1).map(({ group }) => group));
    }
    return { sources, parts: [joined()], scores: new Map() };
  };
}

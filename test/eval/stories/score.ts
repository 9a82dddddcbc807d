export interface Scores {
  bCubed: number;
  pairwise: number;
  pairPrecision: number;
  pairRecall: number;
}

export interface Outcome {
  event: string;
  story: number;
}

function countBy(outcomes: Outcome[], keyOf: (outcome: Outcome) => string): number[] {
  const counts = new Map<string, number>();
  for (const key of outcomes.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return outcomes.map((outcome) => counts.get(keyOf(outcome)) ?? 0);
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const f1 = (precision: number, recall: number): number =>
  (2 * precision * recall) / (precision + recall || 1);

/** B-cubed F1 (Bagga and Baldwin, 1998), and F1 over pairs of articles. */
export function score(outcomes: Outcome[]): Scores {
  const inEvent = countBy(outcomes, ({ event }) => event);
  const inStory = countBy(outcomes, ({ story }) => String(story));
  const inBoth = countBy(outcomes, ({ event, story }) => `${story} ${event}`);
  const meanShare = (sizes: number[]): number =>
    sum(sizes.map((size, index) => (inBoth[index] ?? 0) / size)) / outcomes.length;
  const pairs = (sizes: number[]): number => sum(sizes) - outcomes.length;
  const pairPrecision = pairs(inBoth) / (pairs(inStory) || 1);
  const pairRecall = pairs(inBoth) / (pairs(inEvent) || 1);
  return {
    bCubed: f1(meanShare(inStory), meanShare(inEvent)),
    pairwise: f1(pairPrecision, pairRecall),
    pairPrecision,
    pairRecall,
  };
}

export function formatScores({ bCubed, pairwise }: Pick<Scores, 'bCubed' | 'pairwise'>): string {
  return `${bCubed.toFixed(3)} / ${pairwise.toFixed(3)}`;
}

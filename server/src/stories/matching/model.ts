import type { Evidence } from './likeness';
import trained from './weights.json' with { type: 'json' };

/** The score from which two stories are one. Less than even odds, as the best pairs join first. */
export const THRESHOLD = 0.35;

/** For each signal, its weight between two texts, a text and a headline, and two headlines. */
export type Weights = Record<string, number[]>;

/** A logistic model's estimate of the chance that two stories are one. */
export function scoreOf({ signals, forms }: Evidence, weights: Weights = trained): number {
  const [texts, mixed, headlines] = forms;
  let sum = 0;
  for (const name in signals) {
    const [ofTexts = 0, ofMixed = 0, ofHeadlines = 0] = weights[name] ?? [];
    sum += (signals[name] ?? 0) * (texts * ofTexts + mixed * ofMixed + headlines * ofHeadlines);
  }
  return 1 / (1 + Math.exp(-sum));
}

import type { Evidence } from './likeness';
import trained from './weights.json' with { type: 'json' };

/** The score from which two stories are one. */
export const THRESHOLD = 0.5;

/** For each signal, its weight between two texts, a text and a headline, and two headlines. */
export type Weights = Record<string, number[]>;

/** A logistic model's estimate of the chance that two stories are one. */
export function scoreOf({ signals, forms }: Evidence, weights: Weights = trained): number {
  let sum = 0;
  for (const [name, byForm] of Object.entries(weights)) {
    const weight = forms.reduce((total, share, form) => total + share * (byForm[form] ?? 0), 0);
    sum += weight * (signals[name] ?? 0);
  }
  return 1 / (1 + Math.exp(-sum));
}

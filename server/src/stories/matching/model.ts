import type { Report } from './report';
import trained from './weights.json' with { type: 'json' };

/** The score from which two sets of reports are one story. */
export const THRESHOLD = 0.42;

export type Signals = Record<string, number>;

export interface Weights {
  /** For each signal, its weight between two texts, a text and a headline, and two headlines. */
  pair: Record<string, number[]>;
  union: Record<string, number>;
}

/** Weighs the evidence for one event. Training and evaluation put their own in. */
export interface Judge {
  /** The log odds for two reports. */
  pair: (signals: Signals, a: Report, b: Report) => number;
  /** The chance for two sets of reports. */
  union: (signals: Signals, a: Report[], b: Report[]) => number;
  /** Hears of each union that is made. */
  onUnion?: (signals: Signals, a: Report[], b: Report[]) => void;
}

/** How many of the two are bare headlines. */
export const formOf = (a: Report, b: Report): number => Number(!a.hasBody) + Number(!b.hasBody);

export const chanceOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** Two logistic models. */
export function judgeBy({ pair, union }: Weights): Judge {
  return {
    pair(signals, a, b) {
      const form = formOf(a, b);
      let sum = 0;
      for (const name in signals) sum += (signals[name] ?? 0) * (pair[name]?.[form] ?? 0);
      return sum;
    },
    union(signals) {
      let sum = 0;
      for (const name in signals) sum += (signals[name] ?? 0) * (union[name] ?? 0);
      return chanceOf(sum);
    },
  };
}

export const trainedJudge = judgeBy(trained);

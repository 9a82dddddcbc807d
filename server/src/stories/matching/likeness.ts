import type { Report } from './report';

export const THRESHOLD = 0.38;

function centroid(reports: Report[], rarity: (word: string) => number): Map<string, number> {
  const sum = new Map<string, number>();
  for (const { terms } of reports.slice(0, 12)) {
    for (const [word, count] of terms) {
      sum.set(word, (sum.get(word) ?? 0) + Math.log1p(count) * rarity(word));
    }
  }
  return sum;
}

export function likeness(a: Report[], b: Report[], rarity: (word: string) => number): number {
  const first = centroid(a, rarity);
  const second = centroid(b, rarity);
  let product = 0;
  for (const [word, weight] of first) product += weight * (second.get(word) ?? 0);
  return product / (Math.hypot(...first.values()) * Math.hypot(...second.values()) || 1);
}

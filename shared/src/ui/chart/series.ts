import type { Series } from '../../api/stories';

/** The sum at each step, which is unmeasured only where every part is. */
export function sumSeries(parts: Series[]): Series {
  const steps = Math.max(0, ...parts.map((part) => part.length));
  return Array.from({ length: steps }, (_, step) => {
    const measured = parts.flatMap((part) => part[step] ?? []);
    return measured.length > 0 ? measured.reduce((sum, value) => sum + value) : null;
  });
}

/** What is unmeasured stays so, and the total goes on after it. */
export function runningTotal(values: Series): Series {
  let total = 0;
  return values.map((value) => (value === null ? null : (total += value)));
}

/**
 * Totals that are to be stacked or summed. One that is no longer read keeps its last value for as
 * long as another is, or the sum would fall. `standing` has their values before the first step.
 */
export function holdTotals(totals: Series[], standing: (number | undefined)[] = []): Series[] {
  const anyMeasured = sumSeries(totals);
  return totals.map((values, index) => {
    let last = standing[index] ?? null;
    return values.map((value, step) =>
      anyMeasured[step] === null ? null : (last = value ?? last),
    );
  });
}

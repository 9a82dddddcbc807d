import { TOTAL_FIGURES, type Totals } from '@newsvane/shared/api/figures';
import type { Row } from './table';

// `totalViews`, not `views`: imported again, a derived sum must not pass for a new reading.
type Prefix = 'total' | 'covered' | 'growth';

function columnOf(prefix: Prefix, figure: string): string {
  return prefix + figure.charAt(0).toUpperCase() + figure.slice(1);
}

export function figureColumns(prefix: Prefix): string[] {
  return TOTAL_FIGURES.map((figure) => columnOf(prefix, figure));
}

export function figureValues(prefix: Prefix, totals: Totals = {}): Row {
  return Object.fromEntries(
    TOTAL_FIGURES.map((figure) => [columnOf(prefix, figure), totals[figure] ?? null]),
  );
}

import { FIGURES } from '@newsvane/shared/api/figures';
import { sql } from 'drizzle-orm';
import { incoming, insertRows } from '../db/bulk';
import type { Queries } from '../db/pool';
import { readings, type Reading } from './tables';

// Two readings of one moment keep the better of each figure, whichever of them comes first.
const KEEP_BETTER = Object.fromEntries(
  FIGURES.map((figure) => {
    const [held, sent] = [readings[figure], incoming(readings[figure])];
    const better = sql.raw(figure === 'rank' ? 'least' : 'greatest');
    return [figure, sql`coalesce(${better}(${held}, ${sent}), ${held}, ${sent})`];
  }),
);

export async function writeReadings(tx: Queries, rows: Reading[]): Promise<void> {
  await insertRows(tx, readings, rows, KEEP_BETTER);
}

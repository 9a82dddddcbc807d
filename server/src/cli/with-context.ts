import type { Context } from '../context';
import { readSettings } from '../settings';

/** Opens the database for the length of a command. */
export async function withContext<T>(work: (context: Context) => Promise<T>): Promise<T> {
  const { openContext } = await import('../context');
  const context = await openContext(readSettings());
  try {
    return await work(context);
  } finally {
    await context.close();
  }
}

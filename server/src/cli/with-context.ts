import type { Context } from '../context';
import type { OpenOptions } from '../db/open';
import { readSettings } from '../settings';

/** Opens the database for the length of a command. */
export async function withContext<T>(
  work: (context: Context) => Promise<T>,
  options?: OpenOptions,
): Promise<T> {
  const { openContext } = await import('../context');
  const context = await openContext(readSettings(), options);
  try {
    return await work(context);
  } finally {
    await context.close();
  }
}

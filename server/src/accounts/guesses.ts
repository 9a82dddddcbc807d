import type { Endpoint } from '@newsvane/shared/api/endpoint';
import { Problem } from '@newsvane/shared/api/problem';
import { MINUTE } from '@newsvane/shared/values/time';
import { and, eq, lte, sql, type SQL } from 'drizzle-orm';
import type { RequestHandler } from 'express';
import { rateLimit, type Store } from 'express-rate-limit';
import type { Context } from '../context';
import { digestOf } from '../db/digest';
import { rootCause } from '../db/errors';
import { transact, type Queries } from '../db/pool';
import { guesses } from './tables';

const WINDOW_MS = 5 * MINUTE;
const MOST_GUESSES = 20;

/** Counts in the database, so that neither another process nor a restart gives more guesses. */
function sharedCounts(db: Queries, path: string): Store {
  const isFrom = (address: string): SQL => eq(guesses.guesser, digestOf(path, address));
  return {
    prefix: path,
    increment: (address) =>
      transact(db, async (tx) => {
        await tx.delete(guesses).where(lte(guesses.resetsAt, new Date()));
        const resetsAt = new Date(Date.now() + WINDOW_MS);
        await tx
          .insert(guesses)
          .values({ guesser: digestOf(path, address), count: 1, resetsAt })
          .onDuplicateKeyUpdate({ set: { count: sql`${guesses.count} + 1` } });
        const [counted] = await tx.select().from(guesses).where(isFrom(address));
        return { totalHits: counted?.count ?? 1, resetTime: counted?.resetsAt };
      }),
    // Someone who guessed nothing wrong leaves no row.
    decrement: (address) =>
      transact(db, async (tx) => {
        await tx
          .update(guesses)
          .set({ count: sql`${guesses.count} - 1` })
          .where(isFrom(address));
        await tx.delete(guesses).where(and(isFrom(address), eq(guesses.count, 0)));
      }),
    async resetKey(address) {
      await db.delete(guesses).where(isFrom(address));
    },
  };
}

/** Public routes check a password or a code, so it is the wrong guesses that are limited. */
export function limitGuesses({ db, log }: Context, { method, path }: Endpoint): RequestHandler {
  const warn = (error: unknown, message?: string): void =>
    log.warn({ err: rootCause(error) }, message);
  return rateLimit({
    windowMs: WINDOW_MS,
    limit: MOST_GUESSES,
    // Reading a feed writes nothing, and its secret is too long for any number of processes to help.
    ...(method !== 'GET' && { store: sharedCounts(db, path) }),
    skipSuccessfulRequests: true,
    // An outage is no wrong guess.
    requestWasSuccessful: (_request, { statusCode }) => statusCode < 400 || statusCode >= 500,
    validate: { xForwardedForHeader: false },
    logger: { warn, error: warn },
    handler: (_request, _response, next) => {
      next(new Problem(429, 'Too many attempts. Try again in five minutes.', 'too-many-attempts'));
    },
  });
}

import { database, type CaptureRecord, type Transaction } from './database';

export const HISTORY_LENGTH = 2000;

export function isTakenBack({ state }: CaptureRecord): boolean {
  return state === 'undoing' || state === 'undone' || state === 'kept';
}

export async function recordOf(articleKey: string): Promise<CaptureRecord | undefined> {
  return (await database()).getFromIndex('history', 'key', articleKey);
}

/** Latest first. */
export async function readHistory(): Promise<CaptureRecord[]> {
  return (await (await database()).getAllFromIndex('history', 'capturedAt')).reverse();
}

/** How many articles the server has yet to receive. */
export async function countQueued(): Promise<number> {
  return (await database()).countFromIndex('history', 'state', 'queued');
}

/** Forgets the oldest records beyond the list's length, except those that are still under way. */
export async function trimHistory(tx: Transaction): Promise<void> {
  const history = tx.objectStore('history');
  const excess = (await history.count()) - HISTORY_LENGTH;
  if (excess <= 0) return;
  for (const { receipt, state } of await history.index('capturedAt').getAll(null, excess)) {
    if (state !== 'queued' && state !== 'undoing') await history.delete(receipt);
  }
}

import type { SentCapture } from '@newsvane/shared/api/captures';
import type { SentTaskResult } from '@newsvane/shared/api/tasks';
import { identify } from '@newsvane/shared/sites/identity';
import { articleKey } from './article-key';
import { database, transact } from './database';
import type { CaptureRecord, QueuedLetter, Transaction } from './database';
import { isTakenBack, trimHistory } from './history';

export type Captured = Pick<SentCapture, 'article' | 'figures' | 'counterKeys'>;

export interface CaptureOrigin {
  /** The page's address, which may be a share link. */
  address: string;
  /** The user asked for it, which alone brings back an article that they took back. */
  onRequest?: boolean;
}

/** An article keeps one receipt however often it is read, so that one undo takes it all back. */
export function queueCapture(
  { article, figures, counterKeys }: Captured,
  { address, onRequest }: CaptureOrigin,
): Promise<void> {
  return transact(async (tx) => {
    const history = tx.objectStore('history');
    const key = articleKey(article.url);
    let known = await history.index('key').get(key);
    if (known && isTakenBack(known)) {
      if (!onRequest) return;
      await history.delete(known.receipt);
      known = undefined;
    }

    const now = new Date();
    const receipt = known?.receipt ?? crypto.randomUUID();
    const capture = { receipt, capturedAt: now.toISOString(), article, figures, counterKeys };
    await tx.objectStore('outbox').add({ kind: 'capture', receipt, capture });
    await history.put({
      receipt,
      keys: [...new Set([key, articleKey(address), ...(known?.keys ?? [])])],
      url: article.url,
      title: article.title,
      site: identify(article.url).site,
      capturedAt: now.getTime(),
      state: 'queued',
    });
    await trimHistory(tx);
  });
}

async function removeLetters(tx: Transaction, ids: number[]): Promise<void> {
  await Promise.all(ids.map((id) => tx.objectStore('outbox').delete(id)));
}

/** The server is told even of a capture that still waits, since a reply may have been lost. */
export function queueUndo(receipt: string): Promise<void> {
  return transact(async (tx) => {
    const record = await tx.objectStore('history').get(receipt);
    if (!record || isTakenBack(record)) return;
    const outbox = tx.objectStore('outbox');
    await removeLetters(tx, await outbox.index('receipt').getAllKeys(receipt));
    await outbox.add({ kind: 'undo', receipt });
    await tx.objectStore('history').put({ ...record, state: 'undoing' });
  });
}

export function queueResults(results: SentTaskResult[]): Promise<void> {
  return transact((tx) => tx.objectStore('outbox').add({ kind: 'results', results }));
}

/** A task's id means nothing to another server. */
export function discardResults(): Promise<void> {
  return transact(async (tx) => {
    await removeLetters(tx, await tx.objectStore('outbox').index('kind').getAllKeys('results'));
  });
}

export async function oldestLetters(count: number): Promise<QueuedLetter[]> {
  return (await (await database()).getAll('outbox', null, count)) as QueuedLetter[];
}

export interface Answered {
  letter: QueuedLetter;
  outcome?: Pick<CaptureRecord, 'state' | 'reason'>;
}

/** Removes letters that the server has answered. An article's last letter decides its state. */
export function settle(answers: Answered[]): Promise<void> {
  return transact(async (tx) => {
    const outbox = tx.objectStore('outbox');
    const history = tx.objectStore('history');
    for (const { letter, outcome } of answers) {
      await outbox.delete(letter.id);
      if (letter.kind === 'results') continue;
      const record = await history.get(letter.receipt);
      const isLast = (await outbox.index('receipt').count(letter.receipt)) === 0;
      if (record && isLast) await history.put({ ...record, ...outcome });
    }
  });
}

/** So that a letter on which the server fails does not hold up the others. */
export function moveToBack({ id, ...letter }: QueuedLetter): Promise<void> {
  return transact(async (tx) => {
    const outbox = tx.objectStore('outbox');
    if ((await outbox.count(id)) === 0) return;
    await outbox.delete(id);
    await outbox.add(letter);
  });
}

import type { SentCapture } from '@newsvane/shared/api/captures';
import type { SentTaskResult } from '@newsvane/shared/api/tasks';
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';

/** Something to tell the server. It leaves the outbox only once the server has acknowledged it. */
export type Letter =
  | { kind: 'capture'; receipt: string; capture: SentCapture }
  | { kind: 'undo'; receipt: string }
  | { kind: 'results'; results: SentTaskResult[] };

export type QueuedLetter = Letter & { id: number };

export type CaptureState =
  | 'queued'
  | 'sent'
  | 'rejected'
  | 'undoing'
  | 'undone'
  /** Undone, but the server keeps the article because someone else supplied it too. */
  | 'kept';

/** One article in the list of what this browser sent. */
export interface CaptureRecord {
  receipt: string;
  /** The article's own key, and those of the share links that led to it. */
  keys: string[];
  url: string;
  title: string;
  site: string;
  capturedAt: number;
  state: CaptureState;
  /** Why the server rejected it. */
  reason?: string;
}

interface Schema extends DBSchema {
  outbox: {
    key: number;
    value: Letter & { id?: number };
    indexes: { kind: Letter['kind']; receipt: string };
  };
  history: {
    key: string;
    value: CaptureRecord;
    indexes: { key: string; state: CaptureState; capturedAt: number };
  };
}

export type Transaction = IDBPTransaction<Schema, ['outbox', 'history'], 'readwrite'>;

let opened: Promise<IDBPDatabase<Schema>> | undefined;

export function database(): Promise<IDBPDatabase<Schema>> {
  return (opened ??= openDB<Schema>('newsvane', 1, {
    upgrade(db) {
      const outbox = db.createObjectStore('outbox', { keyPath: 'id', autoIncrement: true });
      outbox.createIndex('kind', 'kind');
      outbox.createIndex('receipt', 'receipt');
      const history = db.createObjectStore('history', { keyPath: 'receipt' });
      history.createIndex('key', 'keys', { multiEntry: true });
      history.createIndex('state', 'state');
      history.createIndex('capturedAt', 'capturedAt');
    },
    terminated: () => (opened = undefined),
  }));
}

const CHANGES = 'outbox-changes';

/** Changes both stores as one, and returns once that is on disk. */
export async function transact(work: (tx: Transaction) => Promise<unknown>): Promise<void> {
  const db = await database();
  const tx = db.transaction(['outbox', 'history'], 'readwrite', { durability: 'strict' });
  await Promise.all([work(tx), tx.done]);
  const channel = new BroadcastChannel(CHANGES);
  channel.postMessage(null);
  channel.close();
}

/** For pages, which show what the background does. */
export function onOutboxChanged(listener: () => void): void {
  new BroadcastChannel(CHANGES).addEventListener('message', listener);
}

import { parentPort, workerData } from 'node:worker_threads';
import { openPool } from './db/open';
import { createRelayedLog } from './log';
import { stages } from './stages';
import { hasPending } from './work/pending';
import { runStages } from './work/runner';
import type { ThreadData } from './work/thread';

const { databaseAddress, idleMs } = workerData as ThreadData;
const { db, close } = openPool(databaseAddress);
const log = createRelayedLog((line) => parentPort?.postMessage(line));

const stopping = new AbortController();
parentPort?.once('message', () => stopping.abort());

const idleness = setTimeout(() => void stopUnlessBusy(), idleMs);

/** A long batch is not idleness, nor is standing by for another process or for the database. */
async function stopUnlessBusy(): Promise<void> {
  if (await hasPending(db).catch(() => true)) idleness.refresh();
  else stopping.abort();
}

await runStages({ db, log, onBatch: () => idleness.refresh() }, stages, stopping.signal);
await close();
// This ends the thread alone, and the threads that it started.
process.exit();

import { getPriority, setPriority } from 'node:os';
import { keepFewBlocks } from './attention/block-store';
import { openPool } from './db/open';
import { createRelayedLog } from './log';
import { stages } from './stages';
import { segment } from './text/segmenter';
import type { Assignment, Message } from './work/analysis-process';
import { hasPending } from './work/pending';
import { runStages } from './work/runner';

/** Requests come first, but a busy machine still gives analysis a fair share. */
const NICENESS = 5;
setPriority(Math.max(getPriority(), NICENESS));

keepFewBlocks();

const stopping = new AbortController();

async function analyse({ databaseAddress, idleMs }: Assignment): Promise<void> {
  const { db, close } = openPool(databaseAddress);
  const log = createRelayedLog((line) => process.send?.(line));
  const idleness = setTimeout(() => void stopUnlessBusy(), idleMs);

  /** A long batch is not idleness, nor is standing by for another process or for the database. */
  async function stopUnlessBusy(): Promise<void> {
    if (await hasPending(db).catch(() => true)) idleness.refresh();
    else stopping.abort();
  }

  await runStages({ db, log, onBatch: () => idleness.refresh() }, stages, stopping.signal);
  await close();
  process.exit();
}

// Ctrl-C reaches both processes. The parent decides when this one stops, or takes it along.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
process.on('disconnect', () => process.exit());
if (!process.connected) process.exit();
process.on('message', (message: Message) => {
  if (message === 'stop') stopping.abort();
  else if (message === 'load dictionary') void segment(['词典'], { words: [], stopWords: [] });
  else void analyse(message);
});

import type { ImportReport, RejectedRow } from '@newsvane/shared/api/files';
import type { Queries } from '../../db/pool';
import type { Columns } from './columns';
import { readFile, type IncomingFile } from './read-file';
import { UnreadableFile } from './rows';
import { storeBatch, validateRow, type ValidRow } from './store-batch';

const BATCH_ROWS = 1000;
const BATCH_CHARACTERS = 1_000_000;
const MAX_LISTED = 1000;

export interface ImportListener {
  onRejected?: (row: RejectedRow) => void;
  /** The next batch waits for this. */
  onProgress?: (report: ImportReport) => void | Promise<void>;
}

/** Stores a file's good rows, batch by batch, and reports the others. Safe to repeat. */
export async function importRows(
  db: Queries,
  file: IncomingFile,
  listener: ImportListener = {},
): Promise<ImportReport> {
  const report: ImportReport = {
    articles: 0,
    readings: 0,
    rejectedCount: 0,
    rejected: [],
    ignoredColumns: [],
  };
  let batch: ValidRow[] = [];
  let characters = 0;

  function reject(row: RejectedRow): void {
    if (++report.rejectedCount <= MAX_LISTED) report.rejected.push(row);
    listener.onRejected?.(row);
  }

  function noteIgnored({ ignored }: Columns): void {
    report.ignoredColumns = [...new Set([...report.ignoredColumns, ...ignored])].slice(0, 50);
  }

  async function flush(): Promise<void> {
    const stored = await storeBatch(db, batch);
    batch = [];
    characters = 0;
    report.articles += stored.articles;
    report.readings += stored.readings;
    stored.rejected.forEach(reject);
    await listener.onProgress?.(report);
  }

  try {
    for await (const fileRow of readFile(file, noteIgnored)) {
      const row = validateRow(fileRow);
      if ('reason' in row) {
        reject(row);
        continue;
      }
      batch.push(row);
      characters += row.article?.body?.length ?? 0;
      if (batch.length >= BATCH_ROWS || characters >= BATCH_CHARACTERS) await flush();
    }
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    report.failure = error.message;
    report.failureFault = error.fault;
  }
  await flush();
  return report;
}

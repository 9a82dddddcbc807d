import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { ImportReport, RejectedRow } from '@newsvane/shared/api/files';
import type { Command } from 'commander';
import type { Queries } from '../../db/pool';
import { countOf } from '../count-of';
import { showProgress } from '../progress';

async function checkReadable(path: string): Promise<void> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats) throw new Error(`There is no file ${path}.`);
  if (stats.isDirectory()) throw new Error(`${path} is a folder: name the files in it.`);
}

function warn(message: string): void {
  showProgress('');
  console.error(message);
}

function describeRejection(path: string, { sheet, line, reason }: RejectedRow): string {
  return `${path}: ${sheet ? `sheet ${sheet}, row` : 'line'} ${line}: ${reason}`;
}

function summarise(path: string, { articles, readings, rejectedCount }: ImportReport): string {
  return `${path}: ${countOf(articles, 'article')}, ${countOf(readings, 'reading')}, ${rejectedCount} rejected`;
}

/** Returns what went wrong with the file, if anything did. */
async function importPath(db: Queries, path: string): Promise<string | undefined> {
  const { importRows } = await import('../../files/import/import-file');
  const { untilBacklogIsShort } = await import('../../work/pending');
  const report = await importRows(
    db,
    { name: path, bytes: createReadStream(path) },
    {
      onRejected: (row) => warn(describeRejection(path, row)),
      onProgress: (soFar) => {
        showProgress(summarise(path, soFar));
        return untilBacklogIsShort(db);
      },
    },
  );
  showProgress('');
  const { ignoredColumns } = report;
  const ignored = ignoredColumns.length > 0 ? ` (ignored: ${ignoredColumns.join(', ')})` : '';
  console.log(summarise(path, report) + ignored);

  if (report.failure) return `${path} cannot be read: ${report.failure}`;
  if (report.rejectedCount > 0) return `${path} has bad rows; its other rows are stored`;
  return undefined;
}

async function importPaths(paths: string[]): Promise<void> {
  await Promise.all(paths.map(checkReadable));
  const { withAnalysedContext } = await import('../with-analysis');
  const faults: string[] = [];
  await withAnalysedContext(async ({ db }) => {
    for (const path of paths) {
      const fault = await importPath(db, path);
      if (fault) faults.push(fault);
    }
  });
  if (faults.length > 0) throw new Error(`${faults.join('. ')}.`);
}

export function addCommand(program: Command): void {
  program
    .command('import')
    .description('store articles and readings, and wait until they are grouped and searchable')
    .argument('<file...>', 'JSON Lines, CSV or XLSX, plain or gzipped')
    .action(importPaths);
}

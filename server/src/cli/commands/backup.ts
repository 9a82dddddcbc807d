import type { Command } from 'commander';
import { showProgress } from '../progress';
import { withContext } from '../with-context';

async function backUp(file: string): Promise<void> {
  const { writeBackup } = await import('../../backups/backup');
  const { describeSize } = await import('../../disk');
  const onTable = (table: string): void => showProgress(`Copying ${table}`);
  const bytes = await withContext(({ db }) => writeBackup(db, file, { onTable }));
  showProgress('');
  console.log(`Wrote ${file} (${describeSize(bytes)}).`);
}

async function restore(file: string): Promise<void> {
  const { restoreBackup } = await import('../../backups/restore');
  const onRows = (rows: number): void => showProgress(`Restoring: ${rows} rows`);
  showProgress(`Checking ${file}`);
  const takenAt = await withContext(({ db }) => restoreBackup(db, file, { onRows }), {
    asItIs: true,
  });
  showProgress('');
  console.log(`Restored the backup of ${takenAt.toISOString()}.`);
}

export function addCommand(program: Command): void {
  program
    .command('backup <file>')
    .description('write a consistent copy of everything, also while the server runs')
    .action(backUp);
  program
    .command('restore <file>')
    .description('fill an empty database from a backup; ids are kept')
    .action(restore);
}

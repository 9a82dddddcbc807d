import type { Command } from 'commander';
import type { Finding } from '../../operations/doctor';
import { readSettings } from '../../settings';
import { withContext } from '../with-context';

async function examine(): Promise<void> {
  const { checkDisk, DATABASE_CHECKS } = await import('../../operations/doctor');
  const { rootCause } = await import('../../db/errors');
  const faulty = new Set<string>();

  function report(subject: string, findings: Finding[]): void {
    for (const { level, text, advice } of findings) {
      console.log(`${level.padEnd(9)}${subject.padEnd(10)}${text}`);
      if (advice) console.log(`${' '.repeat(19)}${advice}`);
      if (level === 'fault') faulty.add(subject.toLowerCase());
    }
  }

  report('Disk', await checkDisk(readSettings()));
  await withContext(async (context) => {
    for (const [subject, check] of Object.entries(DATABASE_CHECKS)) {
      report(subject, await check(context));
    }
  }).catch((error: unknown) => {
    // The errors of opening a database say what to do.
    report('Database', [{ level: 'fault', text: (rootCause(error) as Error).message }]);
  });
  if (faulty.size > 0) throw new Error(`There is a fault in: ${[...faulty].join(', ')}.`);
}

export function addCommand(program: Command): void {
  program
    .command('doctor')
    .description('check the database, disk, clock, backups and sources, and say what to do')
    .action(examine);
}

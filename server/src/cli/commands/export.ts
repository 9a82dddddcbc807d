import {
  EXPORT_FORMATS,
  EXPORT_KINDS,
  exportFilter,
  type ExportFormat,
  type ExportKind,
} from '@newsvane/shared/api/files';
import { describeIssues } from '@newsvane/shared/api/problem';
import { Argument, Option, type Command } from 'commander';
import { withContext } from '../with-context';

async function exportRows(kind: ExportKind, options: { format: ExportFormat }): Promise<void> {
  const { data: filter, error } = exportFilter.safeParse(options);
  if (error) throw new Error(`--${describeIssues(error)}`);
  if (options.format === 'xlsx' && process.stdout.isTTY) {
    throw new Error(`A workbook cannot be shown on a terminal: add "> ${kind}.xlsx".`);
  }
  const { TABLES } = await import('../../files/export/kinds');
  const { writeTable } = await import('../../files/export/formats');
  await withContext(async ({ db }) => {
    await writeTable(await TABLES[kind](db, filter), options.format, process.stdout);
  });
}

export function addCommand(program: Command): void {
  program
    .command('export')
    .description('write articles, stories or readings to standard output')
    .addArgument(new Argument('<kind>').choices(EXPORT_KINDS))
    .addOption(new Option('--format <format>').choices(EXPORT_FORMATS).default('jsonl'))
    .option('--from <time>', 'from this time on, such as 2026-01-05')
    .option('--to <time>', 'before this time')
    .option('--site <site...>', 'of these sites only')
    .option('--story <id>', 'of this story only')
    .option('--q <query>', 'that this search finds')
    .action(exportRows);
}

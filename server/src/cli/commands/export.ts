import { extname } from 'node:path';
import type { Writable } from 'node:stream';
import {
  EXPORT_FORMATS,
  EXPORT_KINDS,
  exportFilter,
  type ExportFormat,
  type ExportKind,
} from '@newsvane/shared/api/files';
import { describeIssues } from '@newsvane/shared/api/problem';
import { Argument, Option, type Command } from 'commander';
import { describeSize } from '../../disk';
import { writeWholeFile } from '../../whole-file';
import { withContext } from '../with-context';

interface ExportOptions {
  format?: ExportFormat;
  output?: string;
}

function formatOf({ format, output }: ExportOptions): ExportFormat {
  if (format || output === undefined) return format ?? 'jsonl';
  const named = EXPORT_FORMATS.find((one) => extname(output).toLowerCase() === `.${one}`);
  if (named) return named;
  const endings = EXPORT_FORMATS.map((one) => `.${one}`).join(', ');
  throw new Error(`${output} ends in none of ${endings}: rename it, or add --format.`);
}

async function exportRows(kind: ExportKind, options: ExportOptions): Promise<void> {
  const { data: filter, error } = exportFilter.safeParse(options);
  if (error) throw new Error(`--${describeIssues(error)}`);
  const format = formatOf(options);
  const file = options.output;
  if (format === 'xlsx' && file === undefined && process.stdout.isTTY) {
    throw new Error(`A workbook cannot be shown on a terminal: add "--output ${kind}.xlsx".`);
  }
  const { TABLES } = await import('../../files/export/kinds');
  const { writeTable } = await import('../../files/export/formats');
  const { catchUp } = await import('../with-analysis');
  await withContext(async (context) => {
    await catchUp(context);
    const table = await TABLES[kind](context.db, filter);
    const pipeTo = (output: Writable): Promise<void> => writeTable(table, format, output);
    if (file === undefined) return pipeTo(process.stdout);
    console.log(`Wrote ${file} (${describeSize(await writeWholeFile(file, pipeTo))}).`);
  });
}

export function addCommand(program: Command): void {
  program
    .command('export')
    .description('write articles, stories or readings to a file or to standard output')
    .addArgument(new Argument('<kind>').choices(EXPORT_KINDS))
    .option('-o, --output <file>', 'the file to write; it is replaced only by a whole export')
    .addOption(
      new Option(
        '--format <format>',
        'by default what the file ends in, or jsonl without one',
      ).choices(EXPORT_FORMATS),
    )
    .option('--from <time>', 'from this time on, such as 2026-01-05')
    .option('--to <time>', 'before this time')
    .option('--site <site...>', 'of these sites only')
    .option('--story <id>', 'of this story only')
    .option('--q <query>', 'that this search finds')
    .action(exportRows);
}

import { readFile } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { writeWholeFile } from '../../whole-file';
import { showProgress } from '../progress';
import { withContext } from '../with-context';

async function check(sites: string[], { json }: { json?: boolean }): Promise<void> {
  const { checkSources } = await import('../../crawl/sources/check');
  const report = await withContext((context) =>
    checkSources(context, {
      sites: sites.length > 0 ? sites : undefined,
      signal: new AbortController().signal,
      onProgress: (done, all) => showProgress(`${done} of ${all} sites checked`),
    }),
  );
  showProgress('');
  if (json) return console.log(JSON.stringify(report));

  const { language, languageOf } = await import('@newsvane/shared/ui/i18n');
  const { reportAsText } = await import('@newsvane/shared/ui/source-report');
  language.value = languageOf(new Intl.DateTimeFormat().resolvedOptions().locale);
  console.log(reportAsText(report));
}

async function importOpml(file: string): Promise<void> {
  const { decodeHtml } = await import('@newsvane/shared/extract/decode');
  const { addFromOpml } = await import('../../crawl/sources/opml');
  const { text } = decodeHtml(await readFile(file));
  const { added, known, rejected } = await withContext(({ db }) => addFromOpml(db, text));
  console.log(`${added} added, ${known} there already, ${rejected.length} rejected`);
  for (const { name, reason } of rejected) console.log(`${JSON.stringify(name)}: ${reason}`);
}

async function exportOpml({ output }: { output?: string }): Promise<void> {
  const { ownSourcesAsOpml } = await import('../../crawl/sources/opml');
  const opml = await withContext(({ db }) => ownSourcesAsOpml(db));
  if (output === undefined) process.stdout.write(opml);
  else await writeWholeFile(output, (file) => pipeline([opml], file));
}

export function addCommand(program: Command): void {
  const sources = program.command('sources').description('check, import and export sources');
  sources
    .command('check')
    .description('try each source against the live site, and say what works')
    .argument('[site...]', 'only these sites, such as weibo')
    .option('--json', 'print the report as JSON')
    .action(check);
  sources
    .command('import')
    .description('add the sources of an OPML file')
    .argument('<file>')
    .action(importOpml);
  sources
    .command('export')
    .description('write your own sources as OPML')
    .option('-o, --output <file>', 'the file to write, in place of standard output')
    .action(exportOpml);
}

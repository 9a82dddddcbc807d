#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import * as backup from './commands/backup';
import * as crawl from './commands/crawl';
import * as doctor from './commands/doctor';
import * as exportRows from './commands/export';
import * as extract from './commands/extract';
import * as importFiles from './commands/import';
import * as reanalyse from './commands/reanalyse';
import * as search from './commands/search';
import * as serve from './commands/serve';
import * as sources from './commands/sources';
import * as token from './commands/token';
import * as user from './commands/user';
import { showProgress } from './progress';

// Each command imports its capability only when it runs, which keeps the others quick to start.
const commands = [
  serve,
  user,
  token,
  importFiles,
  exportRows,
  extract,
  search,
  crawl,
  sources,
  reanalyse,
  backup,
  doctor,
];

const program = new Command('newsvane').description(manifest.description).version(manifest.version);
for (const command of commands) command.addCommand(program);

// A reader such as `head` may leave between two lines.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.exitCode = 1;
});

try {
  await program.parseAsync();
} catch (error) {
  const { codeOf, rootCause } = await import('../db/errors');
  const cause = rootCause(error);
  showProgress('');
  // A reader such as `head` has all that it wanted.
  if (cause !== error || codeOf(error) !== 'EPIPE') {
    console.error(`newsvane: ${cause instanceof Error ? cause.message : String(cause)}`);
    process.exitCode = 1;
  }
}

import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { showProgress } from '../progress';

interface Options {
  url?: string;
  charset?: string;
  batch?: boolean;
}

async function printOne(file: string | undefined, { url, charset }: Options): Promise<void> {
  if (!file || !url) throw new Error('Give a file and its address (FILE --url URL), or --batch');
  const { extractFile } = await import('../saved-page');
  console.log(JSON.stringify(extractFile({ file, url, charset })));
}

async function printBatch(file: string | undefined, { url, charset }: Options): Promise<void> {
  if (file ?? url ?? charset) {
    throw new Error('--batch reads each file, url and charset from standard input');
  }
  const { extractLine } = await import('../saved-page');
  let done = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    const hasRoom = process.stdout.write(`${JSON.stringify(extractLine(line))}\n`);
    if (!hasRoom) await once(process.stdout, 'drain');
    if (!process.stdout.isTTY) showProgress(`Pages read: ${++done}`);
  }
  showProgress('');
}

export function addCommand(program: Command): void {
  program
    .command('extract')
    .description('print the article in a saved page as JSON')
    .argument('[file]', 'the page, as HTML')
    .option('--url <url>', 'the address that the page came from')
    .option('--charset <name>', 'the charset that its HTTP header named')
    .option('--batch', 'read JSON Lines {id, url, file, charset?} from standard input')
    .action((file: string | undefined, options: Options) =>
      options.batch ? printBatch(file, options) : printOne(file, options),
    );
}

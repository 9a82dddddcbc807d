import type { SentCrawlSettings } from '@newsvane/shared/api/crawls';
import { InvalidArgumentError, type Command } from 'commander';
import { showProgress } from '../progress';

type Options = Omit<SentCrawlSettings, 'startUrls' | 'sameSite' | 'delayMs'> & {
  delay?: number;
  anySite?: boolean;
};

function number(text: string): number {
  if (!/^\d+(?:\.\d+)?$/.test(text)) throw new InvalidArgumentError('It must be a number.');
  return Number(text);
}

function addTo(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

async function crawl(startUrls: string[], { delay, anySite, ...options }: Options): Promise<void> {
  const { crawlSettings } = await import('@newsvane/shared/api/crawls');
  const { describeIssues } = await import('@newsvane/shared/api/problem');
  const sent = { ...options, startUrls, delayMs: delay, sameSite: !anySite };
  const { data: settings, error } = crawlSettings.safeParse(sent);
  if (error) throw new Error(describeIssues(error));

  const { crawlInForeground } = await import('../../crawl/crawls/foreground');
  const { reportAsText } = await import('../../crawl/crawls/report-text');
  const { withAnalysedContext } = await import('../with-analysis');
  const interrupted = new AbortController();
  const ended = await withAnalysedContext((context) => {
    process.once('SIGINT', () => interrupted.abort());
    return crawlInForeground(context, settings, {
      signal: interrupted.signal,
      onProgress: ({ report: { fetched, outcomes, unvisited } }) =>
        showProgress(`${fetched} fetched, ${outcomes.kept} kept, ${unvisited} waiting`),
    });
  });
  const { fetched, failures } = ended.report;
  const refusal = failures.find(({ cause }) => cause === 'refused');
  if (refusal && fetched === 0) throw new Error(refusal.message);
  console.log(reportAsText(ended));
  if (interrupted.signal.aborted) process.exitCode = 130;
}

export function addCommand(program: Command): void {
  program
    .command('crawl')
    .description('follow links, keep the articles found, and wait until they are searchable')
    .argument('<url...>', 'where to start, at depth 0')
    .option('--depth <n>', 'how many links to follow from the start (default: 2)', number)
    .option('--max-pages <n>', 'how many pages to fetch at most (default: 10000)', number)
    .option('--topic <words>', 'go best-first, and keep only the pages on this topic')
    .option('--threshold <n>', 'the least relevance of a page that is on topic', number)
    .option('--concurrency <n>', 'how many requests at once (default: 10)', number)
    .option('--delay <ms>', 'between two requests to one host (default: 1000)', number)
    .option('--include <pattern>', 'follow only links that hold this; * is any text', addTo)
    .option('--exclude <pattern>', 'follow no link that holds this', addTo)
    .option('--any-site', 'follow links to other sites too')
    .action(crawl);
}

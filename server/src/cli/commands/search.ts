import { describeIssues } from '@newsvane/shared/api/problem';
import { search, SEARCH_SORTS, type SearchResult } from '@newsvane/shared/api/search';
import { beijingDay } from '@newsvane/shared/values/time';
import { Option, type Command } from 'commander';
import { withContext } from '../with-context';

/** Collected text must not move the cursor or recolour the terminal. */
function plain(text: string): string {
  return text.replace(/\p{Control}+/gu, ' ');
}

function describe({ total, hits, searchedWords }: SearchResult): string {
  const entries = hits.map(({ title, newsTime, site, url, snippet }) => {
    const origin = [beijingDay(new Date(newsTime)), site, url].filter(Boolean).join('  ');
    return [title, origin, snippet].map(plain).join('\n  ');
  });
  const words = searchedWords ? `, by the words ${searchedWords.join(' ')}` : '';
  return [`${total} found${words}`, ...entries].join('\n\n');
}

async function runSearch(words: string[], options: { json?: boolean }): Promise<void> {
  const { data: query, error } = search.query.safeParse({ ...options, q: words.join(' ') });
  if (error) throw new Error(describeIssues(error));
  const { searchArticles } = await import('../../search/search');
  const { catchUp } = await import('../with-analysis');
  const result = await withContext(async (context) => {
    await catchUp(context);
    return searchArticles(context.db, query);
  });
  console.log(options.json ? JSON.stringify(result) : describe(result));
}

export function addCommand(program: Command): void {
  program
    .command('search')
    .description('find articles')
    .argument('<query...>', 'words, "a phrase", OR, -word, title:, site:, source:, after:, before:')
    .option('--json', 'print the reply of the API')
    .option('--limit <count>', 'how many to show', '20')
    .option('--offset <count>', 'how many to skip')
    .addOption(new Option('--sort <order>').choices(SEARCH_SORTS))
    // So that -word excludes a word.
    .allowUnknownOption()
    .action(runSearch);
}

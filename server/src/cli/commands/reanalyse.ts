import type { Command } from 'commander';
import { countOf } from '../count-of';
import { withContext } from '../with-context';

export function addCommand(program: Command): void {
  program
    .command('reanalyse')
    .alias('reanalyze')
    .description('group all articles afresh with the current words; corrections and links are kept')
    .action(() =>
      withContext(async (context) => {
        const { queueReanalysis } = await import('../../stories/reanalysis');
        const { withAnalysis } = await import('../with-analysis');
        const count = await withAnalysis(context, () => queueReanalysis(context.db));
        console.log(`Analysed ${countOf(count, 'article')} again.`);
      }),
    );
}

import type { Command } from 'commander';
import { countOf } from '../count-of';

export function addCommand(program: Command): void {
  program
    .command('reanalyse')
    .alias('reanalyze')
    .description('group all articles afresh with the current words; corrections and links are kept')
    .action(async () => {
      const { queueReanalysis } = await import('../../stories/reanalysis');
      const { withAnalysedContext } = await import('../with-analysis');
      const count = await withAnalysedContext(({ db }) => queueReanalysis(db));
      console.log(`Analysed ${countOf(count, 'article')} again.`);
    });
}

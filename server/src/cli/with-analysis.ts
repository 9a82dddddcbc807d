import type { Context } from '../context';
import { untilAnalysed } from '../work/pending';
import { analyseApart } from '../work/analysis';
import { showProgress } from './progress';

/** Analyses beside `work`, unless a server already does, and returns once all it stored is shown. */
export async function withAnalysis<T>(context: Context, work: () => Promise<T>): Promise<T> {
  const stopping = new AbortController();
  const analysis = analyseApart(context, stopping.signal);
  try {
    const result = await work();
    await untilAnalysed(context.db, (stage, remaining) => {
      showProgress(`Analysing (${stage}): ${remaining} to go`);
    });
    return result;
  } finally {
    stopping.abort();
    await analysis;
    showProgress('');
  }
}

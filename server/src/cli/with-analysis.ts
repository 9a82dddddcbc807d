import { stages } from '../capabilities';
import type { Context } from '../context';
import { untilAnalysed } from '../work/pending';
import { runStages } from '../work/runner';
import { showProgress } from './progress';

/** Analyses beside `work`, unless a server already does, and returns once all it stored is shown. */
export async function withAnalysis<T>(context: Context, work: () => Promise<T>): Promise<T> {
  const stopping = new AbortController();
  const analysis = runStages(context, stages, stopping.signal);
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

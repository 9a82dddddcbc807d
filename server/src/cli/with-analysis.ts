import type { Context } from '../context';
import { isNeglected, untilAnalysed } from '../work/pending';
import { analyseApart } from '../work/analysis';
import { AnalysisProcess } from '../work/analysis-process';
import { showProgress } from './progress';
import { withContext } from './with-context';

/** Analyses beside `work`, unless a server already does, and returns once all it stored is shown. */
export async function withAnalysis<T>(
  context: Context,
  work: () => Promise<T>,
  first?: AnalysisProcess,
): Promise<T> {
  const stopping = new AbortController();
  const analysis = analyseApart(context, stopping.signal, { first });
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

/** For a command that brings texts: analysis gets ready for them while the database starts. */
export async function withAnalysedContext<T>(work: (context: Context) => Promise<T>): Promise<T> {
  const first = new AnalysisProcess();
  first.loadDictionary();
  try {
    return await withContext((context) => withAnalysis(context, () => work(context), first));
  } finally {
    first.dismiss();
  }
}

/** For a command that reads: with no server to do so, it first finishes any analysis that is left. */
export async function catchUp(context: Context): Promise<void> {
  if (await isNeglected(context.db)) await withAnalysis(context, () => Promise.resolve());
}

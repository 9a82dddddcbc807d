import type { TaskFailure } from '@newsvane/shared/api/tasks';
import { fitMessage } from '@newsvane/shared/collect/fit';
import { hasPage } from '@newsvane/shared/sites/tasks';
import { and, desc, eq, isNotNull, or } from 'drizzle-orm';
import { isAmong } from '../../db/bulk';
import type { Queries } from '../../db/pool';
import { storedFailure } from '../queue/stored-failure';
import { tasks } from '../queue/tables';
import { articleTask } from './follow-ups';

/** Any list has a few videos and dead links. This many in a row are no chance. */
const FAILURES_IN_A_ROW = 10;

/** What is wrong with a list's articles, when none of the latest that were tried could be read. */
export async function findArticleTrouble(
  tx: Queries,
  listed: { url: string }[],
  now: Date,
): Promise<TaskFailure | undefined> {
  const keys = listed.filter(({ url }) => hasPage(url)).map(({ url }) => articleTask(url, now).key);
  const wasTried = or(eq(tasks.state, 'done'), isNotNull(tasks.failureCause));
  const latest = await tx
    .select()
    .from(tasks)
    .where(and(isAmong(tasks.key, keys), wasTried))
    .orderBy(desc(tasks.id))
    .limit(FAILURES_IN_A_ROW);
  // An entry with a summary is kept without its page, and a user's cancelling is no fault.
  const failures = latest
    .filter(({ details, failures: count }) => count > 0 && !details.entry?.summary)
    .flatMap((task) => storedFailure(task) ?? []);
  const [last] = failures;
  if (!last || failures.length < Math.min(FAILURES_IN_A_ROW, keys.length)) return undefined;
  const message = `The list answers, but its articles cannot be read. ${last.message}`;
  return { cause: last.cause, message: fitMessage(message) };
}

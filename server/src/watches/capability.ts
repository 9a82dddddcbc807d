import { HOUR, MINUTE, SECOND } from '@newsvane/shared/values/time';
import type { Capability } from '../capability';
import { repeat, type Chore } from '../repeat';
import { raiseAlerts } from './alerts/alerter';
import { sendDueDigests } from './alerts/digests';
import { pruneHistory } from './alerts/history';
import { noticeBrokenSources } from './alerts/source-notices';
import { requestWatchedComments } from './comments';
import { matchSearchesToOwners } from './dormancy';
import { watchRoutes } from './routes';

export const watchesCapability: Capability = {
  routes: watchRoutes,
  async run({ db, log }, signal) {
    const chores: Chore[] = [
      { name: 'Alerting', everyMs: SECOND, work: () => raiseAlerts(db, signal) },
      { name: 'Digests', everyMs: 20 * SECOND, work: () => sendDueDigests(db, new Date()) },
      { name: 'Source notices', everyMs: MINUTE, work: () => noticeBrokenSources(db, new Date()) },
      { name: 'Comments', everyMs: MINUTE, work: () => requestWatchedComments(db, new Date()) },
      { name: 'Dormant watches', everyMs: MINUTE, work: () => matchSearchesToOwners(db) },
      { name: 'Pruning alerts', everyMs: HOUR, work: () => pruneHistory(db) },
    ];
    await Promise.all(chores.map((chore) => repeat(chore, log, signal)));
  },
};

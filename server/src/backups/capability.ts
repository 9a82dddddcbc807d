import { backUpNow, listBackups, type Backup } from '@newsvane/shared/api/operations';
import { Problem } from '@newsvane/shared/api/problem';
import { MINUTE } from '@newsvane/shared/values/time';
import type { Capability } from '../capability';
import { repeat } from '../repeat';
import { route } from '../http/route';
import { pause } from '../pause';
import { backUp, backUpIfDue, readBackups } from './daily';
import type { StoredBackup } from './tables';

const LOOK_EVERY_MS = 15 * MINUTE;

function describe(stored: StoredBackup): Backup {
  return { ...stored, startedAt: stored.startedAt.toISOString() };
}

export const backupsCapability: Capability = {
  routes: (context) => [
    route(listBackups, async () => ({
      folder: context.settings.backupFolder,
      backups: (await readBackups(context.db)).map(describe),
    })),

    route(backUpNow, async () => {
      const taken = await backUp(context);
      if (!taken) throw new Problem(409, 'A backup is under way.', 'backup-under-way');
      return describe(taken);
    }),
  ],

  async run(context, signal) {
    if (context.settings.demo) return;
    // A start has catching up to do, and one that crashes must not write a backup each time.
    await pause(LOOK_EVERY_MS, signal);
    const work = (): Promise<void> => backUpIfDue(context, signal);
    await repeat({ name: 'The daily backup', everyMs: LOOK_EVERY_MS, work }, context.log, signal);
  },
};

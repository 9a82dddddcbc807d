import type { CaptureState } from '../outbox/database';
import type { Connection } from '../server/connection';

export interface Status {
  paired: boolean;
  paused: boolean;
  connection: Connection;
  queued: number;
}

export interface Badge {
  text: string;
  colour: string;
  /** A message in `_locales`, for the tooltip. */
  hint?: string;
}

const GREEN = '#226b40';
const AMBER = '#a86a00';
const RED = '#8c1d18';
const GREY = '#68655d';

function problem(hint: string): Badge {
  return { text: '!', colour: RED, hint };
}

/** What needs the user comes first, then what is under way, then what became of this page. */
export function badgeFor(status: Status, page?: CaptureState): Badge {
  const { paired, paused, connection, queued } = status;
  if (!paired || connection === 'revoked') return problem('badgeUnpaired');
  if (connection === 'ungranted') return problem('badgeServer');
  if (connection === 'update-extension') return problem('badgeUpdateExtension');
  if (connection === 'update-server') return problem('badgeUpdateServer');
  if (page === 'rejected') return problem('badgeRejected');
  if (queued > 0) {
    return { text: queued > 999 ? '999+' : String(queued), colour: AMBER, hint: 'badgeQueued' };
  }
  if (paused) return { text: 'II', colour: GREY, hint: 'badgePaused' };
  if (connection !== 'ok') return problem('badgeServer');
  if (page === 'sent') return { text: '✓', colour: GREEN, hint: 'badgeCaptured' };
  return { text: '', colour: GREY };
}

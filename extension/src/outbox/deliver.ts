import { MAX_CAPTURES_PER_REQUEST, postCaptures, undoCapture } from '@newsvane/shared/api/captures';
import type { ApiClient } from '@newsvane/shared/api/client';
import { Problem } from '@newsvane/shared/api/problem';
import { postTaskResults } from '@newsvane/shared/api/tasks';
import type { QueuedLetter } from './database';
import { moveToBack, oldestLetters, settle, type Answered } from './queue';

type CaptureLetter = Extract<QueuedLetter, { kind: 'capture' }>;

const TOO_LARGE = 413;
/** Refusals that one letter may cause, unlike those of a server that is away or has unpaired us. */
const ABOUT_CONTENT = [400, TOO_LARGE, 500];

async function sendCaptures(api: ApiClient, letters: CaptureLetter[]): Promise<Answered[]> {
  const captures = letters.map((letter) => letter.capture);
  const body = { sentAt: new Date().toISOString(), captures };
  const { rejected } = await api(postCaptures, { body });
  return letters.map((letter, position) => {
    const reason = rejected.find(({ index }) => index === position)?.reason;
    return { letter, outcome: { state: reason ? 'rejected' : 'sent', reason } };
  });
}

/** Sends the first letter. A capture takes the other captures with it. */
async function send(
  api: ApiClient,
  first: QueuedLetter,
  rest: QueuedLetter[],
): Promise<Answered[]> {
  switch (first.kind) {
    case 'capture':
      return sendCaptures(api, [first, ...rest.filter((letter) => letter.kind === 'capture')]);
    case 'undo': {
      const { removed } = await api(undoCapture, { body: { receipt: first.receipt } });
      return [{ letter: first, outcome: { state: removed ? 'undone' : 'kept' } }];
    }
    case 'results': {
      const body = { sentAt: new Date().toISOString(), results: first.results };
      await api(postTaskResults, { body });
      return [{ letter: first }];
    }
  }
}

async function sendAll(api: ApiClient): Promise<void> {
  let parcelSize = MAX_CAPTURES_PER_REQUEST;
  for (;;) {
    const [first, ...rest] = await oldestLetters(parcelSize);
    if (!first) return;
    try {
      await settle(await send(api, first, rest));
    } catch (error) {
      if (!(error instanceof Problem && ABOUT_CONTENT.includes(error.status))) throw error;
      if (rest.length > 0) {
        parcelSize = 1;
      } else if (error.status === TOO_LARGE) {
        await settle([{ letter: first, outcome: { state: 'rejected', reason: error.message } }]);
      } else {
        await moveToBack(first);
        throw error;
      }
    }
  }
}

/**
 * Empties the outbox, oldest first, or throws and leaves the rest for the next try. A letter whose
 * reply was lost is sent again, which the server takes as the same letter.
 */
export async function deliver(api: ApiClient): Promise<void> {
  await navigator.locks.request('deliver', () => sendAll(api));
}

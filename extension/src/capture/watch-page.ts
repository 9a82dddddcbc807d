import { MAX_PAGE_BYTES } from '@newsvane/shared/extract/limits';
import { ask } from '../background/ask';
import { sleep } from '../sleep';
import { currentAddress, nextChange, nextDeparture, opened } from './page-events';
import { takeSnapshot, type Snapshot } from './snapshot';
import type { Trail } from './trail';

/** Some pages put up the next article a moment before they change the address. */
const HOLD_MS = 400;

/** The least pause after each look. A page that never stops changing is soon left alone. */
const PAUSES_MS = [0, 300, 600, 1000, 2000, 4000, 8000, 15_000, 30_000, 60_000];

/** Shows the page to the background after each change, until it leaves the address. */
async function watchArticle(trail: Trail, departure: Promise<Snapshot>): Promise<Trail> {
  const address = currentAddress();
  const staysFor = (wait: Promise<unknown>): Promise<boolean> =>
    Promise.race([departure.then(() => false), wait.then(() => currentAddress() === address)]);

  for (const pause of PAUSES_MS) {
    const changed = nextChange();
    const snapshot = takeSnapshot();
    if (snapshot.html.length > MAX_PAGE_BYTES || !(await staysFor(sleep(HOLD_MS)))) break;
    trail = await ask('pageShown', snapshot, trail);
    if (!(await staysFor(Promise.all([changed, sleep(pause)])))) break;
  }
  return trail;
}

/** All that runs in a page. It only reads; the background decides and extracts. */
export async function watchPage(): Promise<never> {
  await opened();
  // Kept here because the background may be stopped between two looks.
  let trail: Trail = [];
  let left: Snapshot | undefined;
  for (;;) {
    const departure = nextDeparture();
    if (await ask('mayCapture', location.href)) {
      if (left) trail = await ask('pageLeft', left, trail);
      trail = await watchArticle(trail, departure);
    }
    left = await departure;
  }
}

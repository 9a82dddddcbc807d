import { SECOND } from '../values/time';
import { CollectError } from './fetcher';

/** How long a batch may take. */
export const END_WITHIN_MS = 25 * SECOND;
/** How long a collector waits for one reply. */
export const REPLY_WITHIN_MS = 15 * SECOND;
/** A task that is not begun by then is left out. */
export const BEGIN_WITHIN_MS = END_WITHIN_MS - REPLY_WITHIN_MS;

/** A timer may fire a little before the clock shows its time. */
const TIMER_SLACK_MS = 50;

/** Keeps one batch within its lease, in a browser as on the server. */
export class LeaseClock {
  readonly #endBy: number;
  #beginBy: number;
  #hasEndedTask = false;
  #wasCutShort = false;

  constructor(beginWithinMs: number = BEGIN_WITHIN_MS) {
    this.#beginBy = Date.now() + beginWithinMs;
    this.#endBy = this.#beginBy + REPLY_WITHIN_MS;
  }

  /** The first task to end may take as long as it needs, or a long one would never be done. */
  get deadline(): number {
    return this.#hasEndedTask ? this.#endBy : Infinity;
  }

  /** The batch has run out of time. What fails from now on is not at fault, and goes back. */
  get isOvertime(): boolean {
    return this.#wasCutShort || this.#isTooLate(Date.now());
  }

  mayBeginAt(time: number): boolean {
    return time <= this.#beginBy;
  }

  beginNoMore(): void {
    this.#beginBy = 0;
  }

  noteEnd(): void {
    this.#hasEndedTask = true;
  }

  /** Throws unless a request may still be sent at `time`. */
  checkRequestAt(time: number): void {
    if (!this.#isTooLate(time)) return;
    this.#wasCutShort = true;
    throw new CollectError('timeout', 'The batch has run out of time.');
  }

  #isTooLate(time: number): boolean {
    return time >= this.deadline - TIMER_SLACK_MS;
  }
}

/** Keeps a lease through a task that no batch can hold, such as a long article at a slow pace. */
export function renewing<T>(work: Promise<T>, renew: () => Promise<unknown>): Promise<T> {
  // A lease that cannot be renewed expires, and a late result does no harm.
  const timer = setInterval(() => void renew().catch(() => undefined), END_WITHIN_MS);
  return work.finally(() => clearInterval(timer));
}

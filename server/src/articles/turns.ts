import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';

export type InTurn = <Result>(longestMs: number, write: () => Promise<Result>) => Promise<Result>;

/**
 * Writers take turns: together they would store no faster, and each step of a read would wait for
 * them all. One that overruns, on a slow database or a lock, goes on but lets the next begin.
 */
export function createTurns(): InTurn {
  const oneAtATime = pLimit(1);
  return (longestMs, write) =>
    new Promise((resolve, reject) => {
      void oneAtATime(() => Promise.race([write().then(resolve, reject), sleep(longestMs)]));
    });
}

import { execFileSync } from 'node:child_process';

/** These servers or commands, and the processes that analyse for them. */
export function withAnalysers(pids: number[]): number[] {
  const listing = execFileSync('ps', ['-Aww', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' });
  const analysers = listing
    .split('\n')
    .filter((line) => line.includes('analysis.entry'))
    .map((line) => line.trim().split(/\s+/, 2).map(Number))
    .filter(([, parent = 0]) => pids.includes(parent));
  return [...pids, ...analysers.map(([pid = 0]) => pid)];
}

import type { Crawl, PageOutcome } from '@newsvane/shared/api/crawls';
import { SECOND } from '@newsvane/shared/values/time';

const OUTCOME_NAMES: Record<PageOutcome, string> = {
  kept: 'Kept',
  duplicate: 'Duplicates',
  'off-topic': 'Off topic',
  'not-article': 'Not articles',
  redirected: 'Redirected',
  failed: 'Failed',
};

function row(name: string, count: number, remark = ''): string {
  // A site chooses part of a remark, and must not get to steer the terminal with it.
  return `${name.padEnd(16)}${String(count).padStart(7)}  ${remark.replace(/\p{Cc}/gu, ' ')}`.trimEnd();
}

export function reportAsText({ id, state, report }: Crawl): string {
  const outcomes = Object.entries(OUTCOME_NAMES) as [PageOutcome, string][];
  const lines = [
    `Crawl ${id}: ${state} after ${(report.elapsedMs / SECOND).toFixed(1)} s`,
    row('Fetched', report.fetched),
    ...outcomes.map(([outcome, name]) => row(name, report.outcomes[outcome])),
    ...report.failures.map(({ cause, count, message }) => row(`  ${cause}`, count, message)),
    row('Not visited', report.unvisited),
    ...report.pausedHosts.map(({ host, until, reason }) =>
      reason
        ? `${host} is paused until ${until}. ${reason.message}`
        : `${host} was paused by a user.`,
    ),
  ];
  if (state === 'paused') lines.push('Run the same command again to go on.');
  return lines.join('\n');
}

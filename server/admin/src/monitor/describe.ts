import type { CrawlReport } from '@newsvane/shared/api/crawls';
import { failureReason } from '@newsvane/shared/ui/failures';
import { formatTime } from '@newsvane/shared/ui/format';
import { t } from './messages';

export const REFRESH_MS = 2000;

type Pause = Pick<CrawlReport['pausedHosts'][number], 'until' | 'reason'>;

export function describePause({ until, reason }: Pause): string {
  if (!until || !reason) return t('pausedByUser');
  return t('pausedUntil', { reason: failureReason(reason.cause), time: formatTime(until) });
}

import type { Crawl } from '@newsvane/shared/api/crawls';
import { formatTime } from '@newsvane/shared/ui/format';
import { describeSchedule } from '../sources/describe';
import { t } from './messages';

export function crawlName({ settings: { startUrls } }: Crawl): string {
  const url = startUrls[0]?.replace(/^https?:\/\/|\/$/g, '') ?? '';
  return startUrls.length > 1 ? t('andMore', { url, n: startUrls.length }) : url;
}

/** Its topic and its schedule, as far as it has them. */
export function crawlRemark({ settings, schedule, nextRunAt }: Crawl): string {
  const plan =
    schedule &&
    nextRunAt &&
    t('nextRun', { schedule: describeSchedule(schedule), time: formatTime(nextRunAt) });
  return [settings.topic, plan].filter(Boolean).join(' · ');
}

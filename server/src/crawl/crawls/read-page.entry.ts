import type { CrawlSettings } from '@newsvane/shared/api/crawls';
import { Piscina } from 'piscina';
import { PageReader, type PageReading, type RawPage } from './page-reader';

const reader = new PageReader(Piscina.workerData as CrawlSettings);

let previous: Promise<unknown> = Promise.resolve();

/** One page at a time: taken side by side, a whole batch's trees would be in memory at once. */
export default function readPage(raw: RawPage): Promise<PageReading> {
  const reading = previous.then(() => reader.read(raw));
  previous = reading;
  return reading;
}

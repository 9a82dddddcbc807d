import type { CrawlSettings } from '@newsvane/shared/api/crawls';
import { Piscina } from 'piscina';
import { PageReader, type PageReading, type RawPage } from './page-reader';

const reader = new PageReader(Piscina.workerData as CrawlSettings);

export default function readPage(raw: RawPage): Promise<PageReading> {
  return reader.read(raw);
}

import type { OpmlReport } from '@newsvane/shared/api/own-sources';
import { Problem } from '@newsvane/shared/api/problem';
import { readOpml, writeOpml } from '@newsvane/shared/collect/own/opml';
import { transact, type Queries } from '../../db/pool';
import { addOwnSource } from './own';
import { describeSources } from './sources';

/** An entry that is refused does not keep the others out. */
export async function addFromOpml(db: Queries, text: string): Promise<OpmlReport> {
  const { sources, rejected } = readOpml(text);
  const report = { added: 0, known: 0, rejected };
  for (const source of sources) {
    try {
      await transact(db, (tx) => addOwnSource(tx, source));
      report.added++;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (error.code === 'source-exists') report.known++;
      else rejected.push({ name: source.name ?? source.url, reason: error.message });
    }
  }
  return report;
}

export async function ownSourcesAsOpml(db: Queries): Promise<string> {
  return writeOpml(await describeSources(db));
}

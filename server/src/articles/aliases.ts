import { identify } from '@newsvane/shared/sites/identity';
import { insertRows, isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import { aliasesOfAddress, type Alias } from './sighting';
import { articleAliases } from './tables';

export function aliasBytes(alias: Alias): Buffer {
  return Buffer.from(alias, 'hex');
}

export async function findAliases(db: Queries, aliases: Alias[]): Promise<Map<Alias, number>> {
  const rows = await db
    .select()
    .from(articleAliases)
    .where(isAmong(articleAliases.alias, [...new Set(aliases)].map(aliasBytes)));
  return new Map(rows.map((row) => [row.alias.toString('hex'), row.articleId]));
}

/** An alias that is taken fails the transaction, unless `ifTaken` says to skip it. */
export async function addAliases(
  tx: Queries,
  aliases: [Alias, number][],
  ifTaken: 'fail' | 'skip',
): Promise<void> {
  // In one order for all writers, so that two of them cannot wait for each other.
  const rows = aliases
    .toSorted(([a], [b]) => (a < b ? -1 : Number(a > b)))
    .map(([alias, articleId]) => ({ alias: aliasBytes(alias), articleId }));
  await insertRows(tx, articleAliases, rows, ifTaken === 'skip' ? {} : undefined);
}

/** The article stored under each address, in any of its forms. */
export async function findArticleIds(
  db: Queries,
  urls: readonly string[],
): Promise<(number | undefined)[]> {
  const names = urls.map((url) => aliasesOfAddress(identify(url)));
  const stored = await findAliases(db, names.flat());
  return names.map((aliases) => aliases.map((alias) => stored.get(alias)).find(Boolean));
}

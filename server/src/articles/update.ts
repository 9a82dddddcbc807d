import { isDeepStrictEqual } from 'node:util';
import { insertRows, isAmong } from '../db/bulk';
import { LostRace } from '../db/errors';
import type { Queries } from '../db/pool';
import { markPending } from '../work/pending';
import { ARTICLE_STAGES } from '../work/tables';
import { absorb } from './absorb';
import { applySighting, mayEdit, type ArticleFields, type Draft } from './draft';
import type { SightingGroup } from './group';
import type { Sighting } from './sighting';
import { articles, type Article } from './tables';
import { readVersions, writeVersions, type IdentifiedDraft } from './versions';

/** The fields that analysis depends on. */
const ANALYSED = ['contentDigest', 'newsTime', 'publishedAt', 'site', 'source'] as const;

const UPDATABLE = [
  ...ANALYSED,
  'url',
  'title',
  'author',
  'externalId',
  'firstSeenAt',
  'hasBody',
  'onlyCaptured',
] as const;

interface Update extends IdentifiedDraft {
  group: SightingGroup;
  stored: Article;
  sightings: Sighting[];
}

async function lockArticles(tx: Queries, ids: number[]): Promise<Map<number, Article>> {
  const rows = await tx
    .select()
    .from(articles)
    .where(isAmong(articles.id, ids))
    .orderBy(articles.id)
    .for('update');
  return new Map(rows.map((row) => [row.id, row]));
}

async function planUpdate(
  tx: Queries,
  group: SightingGroup,
  locked: Map<number, Article>,
): Promise<Update> {
  const named = group.articleIds.toSorted((a, b) => a - b).map((id) => locked.get(id));
  const [stored, ...duplicates] = named.filter((article) => article !== undefined);
  if (!stored || named.includes(undefined)) throw new LostRace('An article was just deleted');

  const absorbed: Sighting[] = [];
  for (const duplicate of duplicates) absorbed.push(await absorb(tx, stored, duplicate));
  const draft: Draft = { fields: { ...stored }, body: '', formerDigests: [], replaced: [] };
  return { id: stored.id, group, stored, draft, sightings: [...absorbed, ...group.sightings] };
}

function changing(updates: Update[], keys: readonly (keyof ArticleFields)[]): Update[] {
  return updates.filter(({ stored, draft }) =>
    keys.some((key) => !isDeepStrictEqual(stored[key], draft.fields[key])),
  );
}

/** Applies each group to the stored article that it names, and returns their ids. */
export async function updateArticles(
  tx: Queries,
  groups: SightingGroup[],
  captured: boolean,
): Promise<Map<SightingGroup, number>> {
  if (groups.length === 0) return new Map();
  const locked = await lockArticles(
    tx,
    groups.flatMap((group) => group.articleIds),
  );
  const updates: Update[] = [];
  for (const group of groups) updates.push(await planUpdate(tx, group, locked));

  const edits = updates.filter(({ stored, sightings }) =>
    sightings.some((sighting) => mayEdit(stored, sighting)),
  );
  await readVersions(tx, edits);
  for (const { draft, sightings } of updates) {
    for (const sighting of sightings) applySighting(draft, sighting, captured);
  }

  const changed = changing(updates, UPDATABLE);
  const rows = changed.map(({ stored, draft }) => ({ ...stored, ...draft.fields }));
  await insertRows(tx, articles, rows, UPDATABLE);
  await writeVersions(tx, changing(changed, ['contentDigest']));
  const toAnalyse = changing(changed, ANALYSED).map(({ id }) => id);
  await markPending(tx, ARTICLE_STAGES, toAnalyse);
  return new Map(updates.map(({ group, id }) => [group, id]));
}

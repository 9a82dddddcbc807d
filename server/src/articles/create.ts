import { insertRows, isAmong } from '../db/bulk';
import type { Queries } from '../db/pool';
import { markPending } from '../work/pending';
import { TEXT_STAGES } from '../work/tables';
import { aliasBytes } from './aliases';
import { applySighting, newDraft } from './draft';
import type { SightingGroup } from './group';
import type { Sighting } from './sighting';
import { articles } from './tables';
import { writeVersions } from './versions';

function hasTitle(sighting: Sighting): sighting is Sighting & { title: string } {
  return sighting.title !== undefined;
}

/** Makes an article of each group that has a title, and returns their ids. */
export async function createArticles(
  tx: Queries,
  groups: SightingGroup[],
  captured: boolean,
): Promise<Map<SightingGroup, number>> {
  const planned = groups.flatMap((group) => {
    const first = group.sightings.find(hasTitle);
    const [alias] = group.newAliases;
    if (!first || !alias) return [];
    const draft = newDraft(first, captured);
    for (const sighting of group.sightings) {
      if (sighting !== first) applySighting(draft, sighting, captured);
    }
    return [{ group, draft, alias }];
  });
  if (planned.length === 0) return new Map();

  const rows = planned.map(({ draft, alias }) => ({
    ...draft.fields,
    firstAlias: aliasBytes(alias),
  }));
  await insertRows(tx, articles, rows);
  const inserted = await tx
    .select({ id: articles.id, firstAlias: articles.firstAlias })
    .from(articles)
    .where(
      isAmong(
        articles.firstAlias,
        rows.map((row) => row.firstAlias),
      ),
    );
  const idOfAlias = new Map(inserted.map((row) => [row.firstAlias.toString('hex'), row.id]));
  const created = planned.map((plan) => ({ ...plan, id: idOfAlias.get(plan.alias) as number }));

  await writeVersions(tx, created);
  const ids = new Map(created.map(({ group, id }) => [group, id]));
  await markPending(tx, TEXT_STAGES, ids.values());
  return ids;
}

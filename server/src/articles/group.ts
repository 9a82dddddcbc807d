import type { Alias, Sighting } from './sighting';

/** Sightings that are of one article, because their names link them. */
export interface SightingGroup {
  sightings: Sighting[];
  /** The stored articles that they name: none for a new one, several when these prove to be one. */
  articleIds: number[];
  newAliases: Alias[];
}

/** Groups come in the order of their first sighting, and keep their sightings in order. */
export function groupSightings(
  sightings: readonly Sighting[],
  stored: ReadonlyMap<Alias, number>,
): SightingGroup[] {
  // Union-find over names, in which all the stored names of one article count as its id.
  type Name = Alias | number;
  const parents = new Map<Name, Name>();
  const rootOf = (alias: Alias): Name => {
    let name: Name = stored.get(alias) ?? alias;
    for (let parent; (parent = parents.get(name)) !== undefined;) name = parent;
    return name;
  };
  for (const { aliases } of sightings) {
    const [first, ...others] = new Set(aliases.map(rootOf));
    for (const other of others) parents.set(other, first ?? other);
  }

  const groups = new Map<Name, SightingGroup>();
  for (const sighting of sightings) {
    const root = rootOf(sighting.aliases[0] ?? '');
    const group = groups.get(root) ?? { sightings: [], articleIds: [], newAliases: [] };
    groups.set(root, group);
    group.sightings.push(sighting);
    for (const alias of sighting.aliases) {
      const articleId = stored.get(alias);
      if (articleId === undefined) addOnce(group.newAliases, alias);
      else addOnce(group.articleIds, articleId);
    }
  }
  return [...groups.values()];
}

function addOnce<T>(list: T[], item: T): void {
  if (!list.includes(item)) list.push(item);
}

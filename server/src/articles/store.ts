import type { ReadingInput } from '@newsvane/shared/api/readings';
import { codeOf, LostRace } from '../db/errors';
import type { Queries } from '../db/pool';
import { markPending } from '../work/pending';
import { addAliases, findAliases } from './aliases';
import { createArticles } from './create';
import { groupSightings } from './group';
import { writeReadings } from './reading-rows';
import {
  datedAliasesOf,
  toSighting,
  type Alias,
  type FoundArticle,
  type Sighting,
} from './sighting';
import type { Reading } from './tables';
import { updateArticles } from './update';

export interface StoreOptions {
  /** A user's browser captured these, so that user may take them back. */
  captured?: boolean;
}

/** Finds or makes the article of each sighting. One with no title can only find. */
async function storeSightings(
  tx: Queries,
  sightings: Sighting[],
  { captured = false }: StoreOptions,
): Promise<(number | undefined)[]> {
  if (sightings.length === 0) return [];
  const stored = await findAliases(
    tx,
    sightings.flatMap((sighting) => sighting.aliases),
  );
  const groups = groupSightings(sightings, stored);
  const known = groups.filter((group) => group.articleIds.length > 0);
  const unknown = groups.filter((group) => group.articleIds.length === 0);

  const idOfSighting = new Map<Sighting, number>();
  const aliases: [Alias, number][] = [];
  const spareAliases: [Alias, number][] = [];
  try {
    const updated = await updateArticles(tx, known, captured);
    const created = await createArticles(tx, unknown, captured);
    for (const [group, id] of [...updated, ...created]) {
      for (const alias of group.newAliases) aliases.push([alias, id]);
      for (const sighting of group.sightings) {
        idOfSighting.set(sighting, id);
        if (sighting.spareAlias) spareAliases.push([sighting.spareAlias, id]);
      }
    }
    await addAliases(tx, aliases, 'fail');
    await addAliases(tx, spareAliases, 'skip');
  } catch (error) {
    if (codeOf(error) !== 'ER_DUP_ENTRY') throw error;
    throw new LostRace('Another writer stored the same article first');
  }
  return sightings.map((sighting) => idOfSighting.get(sighting));
}

/** Stores articles and returns the id of each. Safe to repeat; call it inside `transact`. */
export async function storeArticles(
  tx: Queries,
  inputs: readonly FoundArticle[],
  options: StoreOptions = {},
): Promise<number[]> {
  const now = new Date();
  const sightings = inputs.map((input) => toSighting(input, now));
  // Each has a title, so each has an article.
  return (await storeSightings(tx, sightings, options)) as number[];
}

/** A reading seldom repeats its article's date, and must not make a second article for that. */
async function recallDates(tx: Queries, sightings: Sighting[]): Promise<Sighting[]> {
  const guesses = sightings.map(datedAliasesOf);
  if (guesses.every((aliases) => aliases.length === 0)) return sightings;
  const stored = await findAliases(tx, guesses.flat());
  return sightings.map((sighting, index) => {
    const alias = guesses[index]?.find((guess) => stored.has(guess));
    return alias ? { ...sighting, aliases: [alias] } : sighting;
  });
}

function toRow(input: ReadingInput, articleId: number, site: string): Reading {
  const isOfList = input.heat !== undefined || input.rank !== undefined;
  return {
    articleId,
    observedAt: input.observedAt,
    list: isOfList ? (input.list ?? input.source ?? site) : '',
    views: input.views ?? null,
    comments: input.comments ?? null,
    participants: input.participants ?? null,
    likes: input.likes ?? null,
    topicViews: input.topicViews ?? null,
    heat: input.heat ?? null,
    rank: input.rank ?? null,
  };
}

/**
 * Stores readings and returns the id of each one's article, or nothing where it names no stored
 * article and has no title. Safe to repeat; call it inside `transact`.
 */
export async function storeReadings(
  tx: Queries,
  inputs: readonly ReadingInput[],
  options: StoreOptions = {},
): Promise<(number | undefined)[]> {
  const now = new Date();
  const sightings = inputs.map(({ id, url, source, title, publishedAt, observedAt }) =>
    toSighting({ id, url, source, title, publishedAt }, observedAt < now ? observedAt : now),
  );
  const ids = await storeSightings(tx, await recallDates(tx, sightings), options);
  const rows = inputs.flatMap((input, index) => {
    const id = ids[index];
    return id === undefined ? [] : [toRow(input, id, sightings[index]?.site ?? '')];
  });
  await writeReadings(tx, rows);
  await markPending(
    tx,
    ['attention'],
    rows.map((row) => row.articleId),
  );
  return ids;
}

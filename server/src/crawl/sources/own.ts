import { isDeepStrictEqual } from 'node:util';
import { TASK_STATES } from '@newsvane/shared/api/monitor';
import type { OwnSourceInput } from '@newsvane/shared/api/own-sources';
import { Problem } from '@newsvane/shared/api/problem';
import type { Schedule, Source } from '@newsvane/shared/api/sources';
import type { SourceSelectors } from '@newsvane/shared/api/tasks';
import type { OutlinedSource } from '@newsvane/shared/collect/own/opml';
import { isValidSelector } from '@newsvane/shared/collect/own/selectors';
import { locate } from '@newsvane/shared/sites/addresses';
import { identify } from '@newsvane/shared/sites/identity';
import { eq } from 'drizzle-orm';
import { digestOf } from '../../db/digest';
import { codeOf, LostRace } from '../../db/errors';
import type { Queries } from '../../db/pool';
import { dropTasks, queueRun } from './runs';
import { changeSource, describeSource, lockExisting } from './sources';
import { sources, type StoredSource } from './tables';

// Call each of these inside `transact`.

const DEFAULT_SCHEDULE: Schedule = { kind: 'interval', minutes: 30 };

/** What was learnt under another address or other rules no longer holds. */
const UNTRIED = {
  lastRunAt: null,
  failureCause: null,
  failureMessage: null,
  itemCount: null,
  newestItemAt: null,
  fingerprint: null,
  unchangedSince: null,
  format: null,
  counterKeys: null,
};

type Definition = Pick<StoredSource, 'key' | 'site' | 'url' | 'selectors' | 'loadInTab'>;

/** The query stays as it is, since a private feed keeps its token there. */
function keyOf(url: string): Buffer {
  const located = locate(url);
  const name = located?.pageless ? located.key : url.replace(/^https?:|#(?![!/]).*/g, '');
  return digestOf('own', name);
}

export function validSelectors(selectors: SourceSelectors = {}): SourceSelectors | null {
  const given = Object.entries(selectors).filter(([, selector]) => selector);
  const invalid = given.find(([, selector]) => !isValidSelector(selector));
  if (invalid) {
    throw new Problem(400, `The selector for ${invalid[0]} is not valid CSS.`, 'bad-selector');
  }
  return given.length > 0 ? Object.fromEntries(given) : null;
}

function define({ url, selectors, inTab = false }: OwnSourceInput): Definition {
  const { site } = identify(url);
  return { key: keyOf(url), site, url, selectors: validSelectors(selectors), loadInTab: inTab };
}

async function lockByAddress(tx: Queries, url: string): Promise<StoredSource | undefined> {
  const [source] = await tx
    .select()
    .from(sources)
    .where(eq(sources.key, keyOf(url)))
    .for('update');
  return source;
}

async function lockOwn(tx: Queries, id: number): Promise<StoredSource> {
  const source = await lockExisting(tx, id);
  if (!source.url) throw new Problem(409, 'A packaged list can only be switched off.', 'packaged');
  return source;
}

function alreadyThere(): Problem {
  return new Problem(409, 'There is a source at this address already.', 'source-exists');
}

function lostRace(error: unknown): never {
  throw codeOf(error) === 'ER_DUP_ENTRY' ? new LostRace('A source came twice at once') : error;
}

async function insertSource(tx: Queries, input: OutlinedSource): Promise<Source> {
  const { name, schedule = DEFAULT_SCHEDULE, enabled = true } = input;
  const [{ insertId }] = await tx
    .insert(sources)
    .values({ ...define(input), name, schedule })
    .catch(lostRace);
  return changeSource(tx, insertId, { enabled });
}

export async function addOwnSource(tx: Queries, input: OutlinedSource): Promise<Source> {
  if (await lockByAddress(tx, input.url)) throw alreadyThere();
  return insertSource(tx, input);
}

/** New rules start it afresh, so that the articles that the old ones could not read are tried again. */
export async function editOwnSource(
  tx: Queries,
  id: number,
  input: OwnSourceInput,
): Promise<Source> {
  const before = await lockOwn(tx, id);
  const rival = await lockByAddress(tx, input.url);
  if (rival && rival.id !== id) throw alreadyThere();

  const definition = define(input);
  const startsAfresh = !isDeepStrictEqual({ ...before, ...definition }, before);
  const changes = { ...definition, name: input.name ?? null, ...(startsAfresh && UNTRIED) };
  await tx.update(sources).set(changes).where(eq(sources.id, id)).catch(lostRace);

  const after = { ...before, ...changes };
  if (startsAfresh) await dropTasks(tx, before, [...TASK_STATES]);
  if (startsAfresh && after.enabled) await queueRun(tx, after, new Date());
  return describeSource(tx, after);
}

export async function followOwnSource(tx: Queries, input: OwnSourceInput): Promise<Source> {
  const known = await lockByAddress(tx, input.url);
  if (!known) return insertSource(tx, input);
  await editOwnSource(tx, known.id, {
    url: known.url ?? input.url,
    name: known.name ?? input.name,
    selectors: { ...known.selectors, ...input.selectors },
    inTab: input.inTab ?? known.loadInTab,
  });
  return changeSource(tx, known.id, { enabled: true });
}

export async function deleteOwnSource(tx: Queries, id: number): Promise<void> {
  await dropTasks(tx, await lockOwn(tx, id), [...TASK_STATES]);
  await tx.delete(sources).where(eq(sources.id, id));
}

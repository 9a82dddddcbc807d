import { Problem } from '@newsvane/shared/api/problem';
import type { WatchedStory } from '@newsvane/shared/api/watches';
import { eq } from 'drizzle-orm';
import { newSecret } from '../../accounts/secrets';
import { escapeMarkup } from '../../channels/markup';
import { currentOwners } from '../../channels/owner';
import { oneLine } from '../../channels/split';
import { digestOf } from '../../db/digest';
import type { Database, Queries } from '../../db/pool';
import { itemOf } from '../alerts/wording';
import { watches, type StoredWatch } from '../tables';
import { pageOfStories } from './stories';

const ENTRIES = 50;

export async function renewFeed(db: Queries, id: number): Promise<string> {
  const secret = newSecret();
  await db
    .update(watches)
    .set({ feedDigest: digestOf(secret) })
    .where(eq(watches.id, id));
  return secret;
}

export async function revokeFeed(db: Queries, id: number): Promise<void> {
  await db.update(watches).set({ feedDigest: null }).where(eq(watches.id, id));
}

function element(name: string, text: string): string {
  return `<${name}>${escapeMarkup(oneLine(text, 2000))}</${name}>`;
}

/** The same whatever address the server has, and different from another server's. */
function feedIdOf({ id, createdAt }: StoredWatch): string {
  return `urn:newsvane:watch:${id}-${createdAt.getTime()}`;
}

function entryOf(watch: StoredWatch, story: WatchedStory): string[] {
  const lead = story.articles.findLast(({ risks }) => risks.length > 0) ?? story.articles.at(-1);
  if (!lead) return [];
  const { title, url, lines } = itemOf({ story, lead, risks: lead.risks }, watch.options.language);
  return [
    '<entry>',
    element('id', `${feedIdOf(watch)}:story:${story.id}`),
    element('title', title),
    url ? `<link href="${escapeMarkup(new URL(url).href)}"/>` : '',
    element('published', story.firstAt),
    element('updated', story.lastAt),
    element('content', lines.join(' | ')),
    '</entry>',
  ];
}

/** One entry for each story, so that a reader shows an event once. */
export async function feedAt(db: Database, secret: string): Promise<string> {
  const [watch] = await db
    .select()
    .from(watches)
    .where(eq(watches.feedDigest, digestOf(secret)));
  if (!watch || !(await currentOwners(db)).has(watch.owner)) {
    throw new Problem(404, 'There is no feed at this address.');
  }
  const { stories } = await pageOfStories(db, watch, { only: 'all', limit: ENTRIES, offset: 0 });
  const times = [watch.createdAt.toISOString(), ...stories.map(({ lastAt }) => lastAt)];
  return [
    '<?xml version="1.0" encoding="utf-8"?>',
    '<feed xmlns="http://www.w3.org/2005/Atom">',
    element('id', feedIdOf(watch)),
    element('title', watch.options.name),
    element(
      'updated',
      times.reduce((a, b) => (a > b ? a : b)),
    ),
    `<author>${element('name', 'Newsvane')}</author>`,
    ...stories.flatMap((story) => entryOf(watch, story)),
    '</feed>',
  ].join('\n');
}

import { setTimeout as sleep } from 'node:timers/promises';
import {
  createChannel,
  deleteChannel,
  listChannels,
  listDeliveries,
  retryDelivery,
  takeNotifications,
  testChannel,
  updateChannel,
  type Delivery,
  type MessageLanguage,
} from '@newsvane/shared/api/channels';
import { Problem } from '@newsvane/shared/api/problem';
import { and, desc, eq, inArray, type SQL } from 'drizzle-orm';
import type { Context } from '../context';
import { transact, type Queries } from '../db/pool';
import { route, type Caller, type Route } from '../http/route';
import {
  changeChannel,
  channelsOf,
  describeChannel,
  ownChannel,
  removeChannel,
  saveChannel,
} from './channels';
import { describeDelivery, handOutNotifications, queueMessage } from './deliveries';
import type { Message } from './message';
import { ATTEMPT_MS } from './outlet';
import { ownerOf } from './owner';
import { channels, deliveries, type StoredChannel } from './tables';

const POLL_MS = 100;

const TEST_WORDS: Record<MessageLanguage, [title: string, text: string]> = {
  zh: ['Newsvane 测试', '收到这条消息，说明这个渠道可以使用。'],
  en: ['Newsvane test', 'If you can read this, the channel works.'],
};

/** A test waits in the queue like any message, and so keeps to the service's pace. */
async function sendTest(
  db: Queries,
  channel: StoredChannel,
  language: MessageLanguage,
): Promise<Delivery> {
  const [title, text] = TEST_WORDS[language];
  const message: Message = { kind: 'test', title, items: [{ title: text, url: null, lines: [] }] };
  const [id = 0] = await queueMessage(db, [channel], message);
  const deadline = Date.now() + (channel.settings.type === 'browser' ? 0 : ATTEMPT_MS);
  for (; ; await sleep(POLL_MS)) {
    const [sent] = await db.select().from(deliveries).where(eq(deliveries.id, id));
    if (!sent) throw new Problem(404, 'The channel has been deleted.');
    if (sent.state !== 'waiting' || Date.now() >= deadline) return describeDelivery(sent);
  }
}

export function channelRoutes({ db }: Context): Route[] {
  const own = (caller: Caller, id: number): Promise<StoredChannel> =>
    ownChannel(db, ownerOf(caller), id);

  function isSentFor(caller: Caller): SQL {
    const isTheirs = eq(channels.owner, ownerOf(caller));
    return inArray(
      deliveries.channelId,
      db.select({ id: channels.id }).from(channels).where(isTheirs),
    );
  }

  return [
    route(listChannels, async ({ caller }) => ({
      channels: (await channelsOf(db, ownerOf(caller))).map(describeChannel),
    })),

    route(createChannel, async ({ caller, body }) =>
      describeChannel(await saveChannel(db, ownerOf(caller), body)),
    ),

    route(updateChannel, async ({ caller, params, body }) =>
      describeChannel(await changeChannel(db, await own(caller, params.id), body)),
    ),

    route(deleteChannel, async ({ caller, params }) => {
      const { id } = await own(caller, params.id);
      await transact(db, (tx) => removeChannel(tx, id));
    }),

    route(testChannel, async ({ caller, params, body }) =>
      sendTest(db, await own(caller, params.id), body.language),
    ),

    route(listDeliveries, async ({ caller, query: { limit, offset } }) => {
      const page = await db
        .select()
        .from(deliveries)
        .where(isSentFor(caller))
        .orderBy(desc(deliveries.id))
        .limit(limit)
        .offset(offset);
      const total = await db.$count(deliveries, isSentFor(caller));
      return { total, deliveries: page.map(describeDelivery) };
    }),

    route(retryDelivery, async ({ caller, params: { id } }) => {
      const [{ affectedRows }] = await db
        .update(deliveries)
        .set({ state: 'waiting', attempts: 0, dueAt: new Date() })
        .where(and(eq(deliveries.id, id), eq(deliveries.state, 'failed'), isSentFor(caller)));
      if (affectedRows === 0) throw new Problem(404, `You have no failed delivery ${id}.`);
    }),

    route(takeNotifications, async ({ caller }) => ({
      notifications: await handOutNotifications(db, ownerOf(caller)),
    })),
  ];
}

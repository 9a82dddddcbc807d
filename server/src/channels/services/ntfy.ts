import type { SettingsOf } from '@newsvane/shared/api/channels';
import { HOUR } from '@newsvane/shared/values/time';
import * as z from 'zod';
import { hostOf, jsonBytes, jsonPost, termsOfStatus, under, verdictIn } from '../json-post';
import { plainText, type Message } from '../message';
import { Refusal, type Service } from '../service';

/** A longer message would be turned into an attachment. */
const MAX_MESSAGE_BYTES = 4095;
const MAX_REQUEST_BYTES = 8192;
const DAILY_QUOTA_SPENT = 42_908;

const reply = z.union([
  z.object({ code: z.number(), error: z.string() }),
  z.object({ id: z.string() }),
]);

function payloadOf({ title, items }: Message, topic: string): Record<string, string | undefined> {
  return { topic, title, message: plainText(items), click: items[0]?.url ?? undefined };
}

export const ntfy: Service<SettingsOf<'ntfy'>> = {
  // On a public server the topic's name is all that keeps others out.
  target: ({ server }) => hostOf(server),
  pauseMs: 5000,
  fits: (message, { topic }) =>
    Buffer.byteLength(plainText(message.items)) <= MAX_MESSAGE_BYTES &&
    jsonBytes(payloadOf(message, topic)) <= MAX_REQUEST_BYTES,

  async send({ server, topic, token }, { message }, { request }) {
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    const response = await request(jsonPost(under(server, ''), payloadOf(message, topic), headers));
    const verdict = verdictIn(response, reply);
    if ('id' in verdict) return;
    const terms = verdict.code === DAILY_QUOTA_SPENT ? { restMs: HOUR } : termsOfStatus(response);
    throw new Refusal(`${verdict.code}: ${verdict.error}`, terms);
  },
};

import { createHmac } from 'node:crypto';
import type { SettingsOf } from '@newsvane/shared/api/channels';
import { SECOND } from '@newsvane/shared/values/time';
import * as z from 'zod';
import { hostOf, jsonBytes, jsonPost, verdictIn } from '../json-post';
import { linkTarget, withoutMentions } from '../markup';
import type { Item, Message } from '../message';
import { FOR_GOOD, Refusal, type Service } from '../service';

/** Of the request, less room for the signature. */
const MAX_BYTES = 20_000 - 100;
const THROTTLED = 11_232;

const reply = z.object({ code: z.number(), msg: z.string().default('') });

/** The secret is part of the key, and the message is empty. */
export function feishuSignature(seconds: string, secret: string): string {
  return createHmac('sha256', `${seconds}\n${secret}`).digest('base64');
}

function paragraphsOf({ title, url, lines }: Item): object[][] {
  const text = withoutMentions(title);
  const lead = url ? { tag: 'a', text, href: linkTarget(url) } : { tag: 'text', text };
  return [[lead], ...lines.map((line) => [{ tag: 'text', text: withoutMentions(line) }])];
}

function payloadOf({ title, items }: Message): object {
  const post = { title: withoutMentions(title), content: items.flatMap(paragraphsOf) };
  return { msg_type: 'post', content: { post: { zh_cn: post } } };
}

export const feishu: Service<SettingsOf<'feishu'>> = {
  target: ({ url }) => hostOf(url),
  pauseMs: 650,
  fits: (message) => jsonBytes(payloadOf(message)) <= MAX_BYTES,

  async send({ url, secret }, { message }, { request }) {
    const timestamp = String(Math.floor(Date.now() / SECOND));
    const signed = secret ? { timestamp, sign: feishuSignature(timestamp, secret) } : {};
    const response = await request(jsonPost(url, { ...signed, ...payloadOf(message) }));
    const { code, msg } = verdictIn(response, reply);
    if (code !== 0) throw new Refusal(`${code}: ${msg}`, code === THROTTLED ? {} : FOR_GOOD);
  },
};

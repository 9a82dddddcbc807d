import { createHmac } from 'node:crypto';
import type { SettingsOf } from '@newsvane/shared/api/channels';
import { MINUTE } from '@newsvane/shared/values/time';
import * as z from 'zod';
import { hostOf, jsonBytes, jsonPost, verdictIn } from '../json-post';
import { markdownOf, withoutMentions } from '../markup';
import type { Message } from '../message';
import { FOR_GOOD, Refusal, type RefusalTerms, type Service } from '../service';

const MAX_BYTES = 20_000;

const BLOCKED: RefusalTerms = { restMs: 10 * MINUTE };
const PASSING: Record<number, RefusalTerms> = { [-1]: {}, 410_100: BLOCKED, 130_101: BLOCKED };

const reply = z.object({ errcode: z.number(), errmsg: z.string().default('') });

/** Unlike Feishu's, the key is the secret alone and the time is in milliseconds. */
export function dingtalkSignature(milliseconds: string, secret: string): string {
  return createHmac('sha256', secret).update(`${milliseconds}\n${secret}`).digest('base64');
}

function payloadOf(message: Message): object {
  const title = withoutMentions(message.title);
  return { msgtype: 'markdown', markdown: { title, text: markdownOf(message, '  \n') } };
}

export const dingtalk: Service<SettingsOf<'dingtalk'>> = {
  target: ({ url }) => hostOf(url),
  pauseMs: 3100,
  fits: (message) => jsonBytes(payloadOf(message)) <= MAX_BYTES,

  async send({ url, secret }, { message }, { request }) {
    const address = new URL(url);
    if (secret) {
      const timestamp = String(Date.now());
      address.searchParams.set('timestamp', timestamp);
      address.searchParams.set('sign', dingtalkSignature(timestamp, secret));
    }
    const response = await request(jsonPost(address, payloadOf(message)));
    const { errcode, errmsg } = verdictIn(response, reply);
    if (errcode !== 0) throw new Refusal(`${errcode}: ${errmsg}`, PASSING[errcode] ?? FOR_GOOD);
  },
};

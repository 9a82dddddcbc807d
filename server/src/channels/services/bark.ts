import type { SettingsOf } from '@newsvane/shared/api/channels';
import * as z from 'zod';
import { hostOf, jsonBytes, jsonPost, termsOfStatus, under, verdictIn } from '../json-post';
import { plainText, type Message } from '../message';
import { Refusal, type RefusalTerms, type Service } from '../service';

/** Apple takes 4,096 bytes, of which Bark's own wrapping needs some. */
const MAX_BYTES = 3600;

/** Apple's refusals come back as 500 even when they are final, and many failures get an IP banned. */
const REFUSED_BY_APPLE: RefusalTerms = { attempts: 3 };

const reply = z.object({ code: z.number(), message: z.string().default('') });

function payloadOf({ title, items }: Message): object {
  return { title, body: plainText(items), url: items[0]?.url ?? undefined, group: 'Newsvane' };
}

export const bark: Service<SettingsOf<'bark'>> = {
  target: ({ server }) => hostOf(server),
  pauseMs: 1000,
  fits: (message) => jsonBytes(payloadOf(message)) <= MAX_BYTES,

  async send({ server, deviceKey }, { message }, { request }) {
    const payload = { device_key: deviceKey, ...payloadOf(message) };
    const response = await request(jsonPost(under(server, 'push'), payload));
    const { code, message: reason } = verdictIn(response, reply);
    if (code === 200) return;
    const terms = code === 500 ? REFUSED_BY_APPLE : termsOfStatus(response);
    throw new Refusal(`${code}: ${reason}`, terms);
  },
};

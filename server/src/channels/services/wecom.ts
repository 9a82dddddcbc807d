import type { SettingsOf } from '@newsvane/shared/api/channels';
import { MINUTE } from '@newsvane/shared/values/time';
import * as z from 'zod';
import { hostOf, jsonPost, verdictIn } from '../json-post';
import { markdownOf } from '../markup';
import { FOR_GOOD, Refusal, type RefusalTerms, type Service } from '../service';

const MAX_BYTES = 4096;

/** Busy, and too frequent. */
const PASSING: Record<number, RefusalTerms> = { [-1]: {}, 45_009: { restMs: MINUTE } };

const reply = z.object({ errcode: z.number(), errmsg: z.string().default('') });

export const wecom: Service<SettingsOf<'wecom'>> = {
  target: ({ url }) => hostOf(url),
  pauseMs: 3100,
  fits: (message) => Buffer.byteLength(markdownOf(message, '\n')) <= MAX_BYTES,

  async send({ url }, { message }, { request }) {
    const payload = { msgtype: 'markdown', markdown: { content: markdownOf(message, '\n') } };
    const { errcode, errmsg } = verdictIn(await request(jsonPost(url, payload)), reply);
    if (errcode !== 0) throw new Refusal(`${errcode}: ${errmsg}`, PASSING[errcode] ?? FOR_GOOD);
  },
};

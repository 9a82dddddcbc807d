import { createHmac } from 'node:crypto';
import { HOUR, MINUTE, SECOND } from '@newsvane/shared/values/time';
import * as z from 'zod';

// What each service checks, written from its documentation and apart from the code that it tests.

export const SECRET = 'SEC-stand-in-secret';
export const KEY = 'stand-in-key-0001';
export const BOT_TOKEN = `4242:${KEY}`;

export interface Call {
  url: URL;
  headers: Record<string, string | string[] | undefined>;
  body: string;
  /** How many messages this service has taken within so many milliseconds. */
  takenWithin: (milliseconds: number) => number;
}

export interface Answer {
  status?: number;
  reply: unknown;
  /** What a reader is shown, when the message is taken. */
  shown?: string;
}

type Rule = (call: Call) => Answer;

const bytes = (text: string): number => Buffer.byteLength(text);
const isRecent = (milliseconds: number): boolean => Math.abs(Date.now() - milliseconds) < HOUR;

const feishuPost = z.object({
  timestamp: z.string().default(''),
  sign: z.string().default(''),
  msg_type: z.literal('post'),
  content: z.object({
    post: z.object({
      zh_cn: z.object({
        title: z.string(),
        content: z.array(
          z.array(
            z.object({ tag: z.enum(['text', 'a']), text: z.string(), href: z.url().optional() }),
          ),
        ),
      }),
    }),
  }),
});

const feishu: Rule = ({ body, takenWithin }) => {
  const refuse = (code: number, msg: string): Answer => ({ reply: { code, msg, StatusCode: 0 } });
  const { data } = feishuPost.safeParse(JSON.parse(body));
  if (!data || bytes(body) > 20_000) return refuse(9499, 'Bad Request');
  const sign = createHmac('sha256', `${data.timestamp}\n${SECRET}`).update('').digest('base64');
  if (sign !== data.sign || !isRecent(Number(data.timestamp) * SECOND)) {
    return refuse(19_021, 'sign match fail');
  }
  if (takenWithin(SECOND) >= 5 || takenWithin(MINUTE) >= 100) return refuse(11_232, 'limited');
  const { title, content } = data.content.post.zh_cn;
  const nodes = content.flat().map(({ text, href = '' }) => `${text} ${href}`);
  return { reply: { code: 0, msg: 'success' }, shown: [title, ...nodes].join('\n') };
};

const withErrcode = (errcode: number, errmsg: string): Answer => ({ reply: { errcode, errmsg } });

const dingtalkPost = z.object({
  msgtype: z.literal('markdown'),
  markdown: z.object({ title: z.string().min(1), text: z.string() }),
});

const dingtalk: Rule = ({ url: { searchParams: query }, body, takenWithin }) => {
  if (query.get('access_token') !== KEY) {
    return withErrcode(300_005, `token ${query.get('access_token')} is not exist`);
  }
  const timestamp = query.get('timestamp');
  const sign = createHmac('sha256', SECRET).update(`${timestamp}\n${SECRET}`).digest('base64');
  if (query.get('sign') !== sign || !isRecent(Number(timestamp))) {
    return withErrcode(310_000, 'sign not match');
  }
  const { data } = dingtalkPost.safeParse(JSON.parse(body));
  if (!data) return withErrcode(400_105, 'bad message type');
  if (bytes(body) > 20_000) return withErrcode(460_101, 'message too long');
  if (takenWithin(MINUTE) >= 20) return withErrcode(410_100, 'send too fast');
  return { ...withErrcode(0, 'ok'), shown: data.markdown.text };
};

const wecomPost = z.object({
  msgtype: z.literal('markdown'),
  markdown: z.object({ content: z.string() }),
});

const wecom: Rule = ({ url, body, takenWithin }) => {
  if (url.searchParams.get('key') !== KEY) {
    return withErrcode(93_000, `invalid webhook url ${url.href}`);
  }
  const content = wecomPost.safeParse(JSON.parse(body)).data?.markdown.content;
  if (!content || bytes(content) > 4096) return withErrcode(40_058, 'invalid parameter');
  if (takenWithin(MINUTE) >= 20) return withErrcode(45_009, 'api freq out of limit');
  return { ...withErrcode(0, 'ok'), shown: content };
};

const telegramPost = z.object({
  chat_id: z.string(),
  text: z.string(),
  parse_mode: z.literal('HTML'),
});

const telegram: Rule = ({ url, body, takenWithin }) => {
  const refuse = (status: number, description: string, parameters?: object): Answer => ({
    status,
    reply: { ok: false, error_code: status, description, parameters },
  });
  if (!url.pathname.endsWith(`/bot${BOT_TOKEN}/sendMessage`)) return refuse(401, 'Unauthorized');
  const text = telegramPost.safeParse(JSON.parse(body)).data?.text ?? '';
  const parsed = text.replace(/<b>([^<>]*)<\/b>|<a href="[^"<>]+">([^<>]*)<\/a>/g, '$1$2');
  if (/[<>]|&(?!(?:amp|lt|gt|quot);)/.test(parsed)) return refuse(400, "can't parse entities");
  if (!parsed || parsed.length > 4096) return refuse(400, 'message is too long');
  if (takenWithin(SECOND) >= 1 || takenWithin(MINUTE) >= 20) {
    return refuse(429, 'Too Many Requests', { retry_after: 1 });
  }
  return { reply: { ok: true }, shown: text };
};

const ntfyPost = z.object({ topic: z.string().regex(/^[\w-]{1,64}$/), message: z.string() });

const ntfy: Rule = ({ url, headers, body, takenWithin }) => {
  const refuse = (code: number, error: string): Answer => {
    const status = Math.floor(code / 100);
    return { status, reply: { code, http: status, error } };
  };
  if (headers.authorization !== `Bearer ${KEY}`) return refuse(40_101, 'unauthorized');
  if (bytes(body) > 8192) return refuse(41_303, 'JSON body too large');
  const { data } = ntfyPost.safeParse(JSON.parse(body));
  if (!data || url.pathname !== '/ntfy/') return refuse(40_009, 'invalid topic');
  if (bytes(data.message) >= 4096) return refuse(40_014, 'attachments not allowed');
  if (takenWithin(5 * MINUTE) >= 60) return refuse(42_901, 'limit reached');
  return { reply: { id: 'abc', event: 'message' }, shown: data.message };
};

const barkPost = z.object({ device_key: z.literal(KEY), body: z.string() });

const bark: Rule = ({ url, body }) => {
  const answer = (code: number, message: string): Answer => ({
    status: code,
    reply: { code, message },
  });
  const { data } = barkPost.safeParse(JSON.parse(body));
  if (!data || url.pathname !== '/bark/push') return answer(400, 'failed to get device token');
  if (bytes(body) > 3900) return answer(500, 'push failed: PayloadTooLarge');
  return { ...answer(200, 'success'), shown: data.body };
};

/** Checks the signature only at an address that ends in /signed. */
const webhook: Rule = ({ url, headers, body }) => {
  const timestamp = String(headers['newsvane-timestamp']);
  const digest = createHmac('sha256', SECRET).update(`${timestamp}.${body}`).digest('hex');
  const isSigned =
    headers['newsvane-signature'] === `sha256=${digest}` && isRecent(Number(timestamp) * SECOND);
  return isSigned || !url.pathname.endsWith('/signed')
    ? { reply: {}, shown: body }
    : { status: 401, reply: {} };
};

export const RULES: Record<string, Rule> = {
  feishu,
  dingtalk,
  wecom,
  telegram,
  ntfy,
  bark,
  webhook,
};

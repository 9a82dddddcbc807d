import * as z from 'zod';
import { endpoint } from './endpoint';
import {
  addressWithoutLogin,
  idParams,
  instant,
  omissible,
  pageQuery,
  rowId,
  text,
  webAddress,
} from './fields';

const secret = omissible(text(500));
const required = (maxLength: number): z.ZodString => text(maxLength).min(1, 'is missing');
const mailAddress = z.email({ pattern: z.regexes.html5Email, error: 'must be an e-mail address' });

/** Where a channel sends, with its secrets. It is written, and never read back. */
export const channelSettings = z.discriminatedUnion('type', [
  z.object({ type: z.literal('browser') }),
  z.object({
    type: z.literal('email'),
    host: required(255).regex(/^[\w.:-]+$/, 'must be a host name such as smtp.example.com'),
    port: z.int().min(1).max(65_535).default(465),
    security: z.enum(['tls', 'starttls', 'none']).default('tls'),
    user: omissible(text(255)),
    password: secret,
    from: mailAddress,
    to: z.array(mailAddress).min(1).max(50),
  }),
  z.object({ type: z.literal('feishu'), url: addressWithoutLogin, secret }),
  z.object({ type: z.literal('dingtalk'), url: addressWithoutLogin, secret }),
  z.object({ type: z.literal('wecom'), url: addressWithoutLogin }),
  z.object({
    type: z.literal('telegram'),
    server: addressWithoutLogin.default('https://api.telegram.org'),
    token: required(200).regex(/^\d+:[\w-]+$/, 'must be a bot token such as 123456:ABC-DEF'),
    chatId: required(100),
  }),
  z.object({
    type: z.literal('ntfy'),
    server: addressWithoutLogin.default('https://ntfy.sh'),
    topic: z.string().regex(/^[\w-]{1,64}$/, 'must be 1 to 64 letters, digits, - or _'),
    token: omissible(text(200).regex(/^[!-~]+$/, 'must be an access token')),
  }),
  z.object({
    type: z.literal('bark'),
    server: addressWithoutLogin.default('https://api.day.app'),
    deviceKey: required(200),
  }),
  z.object({ type: z.literal('webhook'), url: addressWithoutLogin, secret }),
]);
export type ChannelSettings = z.output<typeof channelSettings>;
export type ChannelType = ChannelSettings['type'];
export type SettingsOf<Type extends ChannelType> = Extract<ChannelSettings, { type: Type }>;

export const CHANNEL_TYPES = channelSettings.options.map((option) => option.shape.type.value);

/** The language that messages are written in. */
export const messageLanguage = z.enum(['zh', 'en']);
export type MessageLanguage = z.infer<typeof messageLanguage>;

export const channel = z.object({
  id: rowId,
  type: z.enum(CHANNEL_TYPES),
  name: z.string(),
  /** A host or the recipients: enough to tell channels apart, and no secret. */
  target: z.string(),
  /** It is told of broken sources, if its owner is an admin. */
  sourceNotices: z.boolean(),
});
export type Channel = z.infer<typeof channel>;

const MESSAGE_KINDS = ['alert', 'digest', 'report', 'source', 'test'] as const;

export const delivery = z.object({
  id: rowId,
  channelId: rowId,
  kind: z.enum(MESSAGE_KINDS),
  title: z.string(),
  /** The title of its first item. */
  headline: z.string(),
  state: z.enum(['waiting', 'delivered', 'failed']),
  attempts: z.number(),
  /** Why the last attempt failed. */
  failure: z.string().nullable(),
  createdAt: instant,
  /** When it ended, or while it waits, when it is next tried. */
  at: instant,
});
export type Delivery = z.infer<typeof delivery>;

export const listChannels = endpoint({
  method: 'GET',
  path: '/api/v1/channels',
  summary: 'Your channels, without their secrets.',
  access: 'edit',
  reply: z.object({ channels: z.array(channel) }),
});

export const createChannel = endpoint({
  method: 'POST',
  path: '/api/v1/channels',
  summary: 'Add a channel. Settings that you have saved before give that same channel.',
  access: 'edit',
  body: z.object({
    name: omissible(text(100)),
    sourceNotices: z.boolean().optional(),
    settings: channelSettings,
  }),
  reply: channel,
});

export const updateChannel = endpoint({
  method: 'PATCH',
  path: '/api/v1/channels/:id',
  summary: 'Rename a channel, or replace all of its settings.',
  access: 'edit',
  params: idParams,
  body: createChannel.body.partial(),
  reply: channel,
});

export const deleteChannel = endpoint({
  method: 'DELETE',
  path: '/api/v1/channels/:id',
  summary: 'Delete a channel and its deliveries.',
  access: 'edit',
  params: idParams,
});

export const testChannel = endpoint({
  method: 'POST',
  path: '/api/v1/channels/:id/test',
  summary: 'Send a test message, and wait up to 20 s for the outcome.',
  access: 'edit',
  params: idParams,
  body: z.object({ language: messageLanguage.default('zh') }),
  reply: delivery,
});

export const listDeliveries = endpoint({
  method: 'GET',
  path: '/api/v1/deliveries',
  summary: 'What was sent to your channels, or waits to be, latest first.',
  access: 'edit',
  query: z.object(pageQuery(50, 500)),
  reply: z.object({ total: z.number(), deliveries: z.array(delivery) }),
});

export const retryDelivery = endpoint({
  method: 'POST',
  path: '/api/v1/deliveries/:id/retry',
  summary: 'Send a failed delivery again.',
  access: 'edit',
  params: idParams,
});

export const browserNotification = z.object({
  id: rowId,
  title: z.string(),
  body: z.string(),
  /** The original article. */
  url: webAddress.nullable(),
  watchId: rowId.nullable(),
  storyId: rowId.nullable(),
});
export type BrowserNotification = z.infer<typeof browserNotification>;

export const takeNotifications = endpoint({
  method: 'POST',
  path: '/api/v1/notifications/take',
  summary: 'The notifications that your browser should show now. Each is handed out once.',
  access: 'glance',
  reply: z.object({ notifications: z.array(browserNotification) }),
});

import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { ChannelType, SettingsOf } from '@newsvane/shared/api/channels';
import { BOT_TOKEN, KEY, RULES, SECRET, type Answer } from './rules';

export interface Received extends Answer {
  service: string;
  url: URL;
  at: number;
}

export interface StandInServices {
  url: string;
  /** Settings that each service accepts. */
  settings: { [Type in Exclude<ChannelType, 'browser' | 'email'>]: SettingsOf<Type> };
  /** Every request, refused ones too. */
  received: Received[];
  /** Answers to give, one for each request, before the rules apply again. */
  upcoming: Answer[];
  close: () => Promise<void>;
}

/** The chat and push services on loopback, each under a path of its name. */
export async function startServices(): Promise<StandInServices> {
  const received: Received[] = [];
  const upcoming: Answer[] = [];

  async function answer(request: IncomingMessage): Promise<Answer> {
    const url = new URL(request.url ?? '/', `http://${request.headers.host}`);
    const [, service = ''] = url.pathname.split('/');
    const taken = received.filter((one) => one.service === service && one.shown);
    const takenWithin = (milliseconds: number): number =>
      taken.filter(({ at }) => at > Date.now() - milliseconds).length;
    const call = { url, headers: request.headers, body: await text(request), takenWithin };
    const given = upcoming.shift() ?? RULES[service]?.(call) ?? { status: 404, reply: 'Not found' };
    received.push({ ...given, service, url, at: Date.now() });
    return given;
  }

  const server = createServer((request, response) => {
    void answer(request).then(({ status = 200, reply }) =>
      response.writeHead(status).end(typeof reply === 'string' ? reply : JSON.stringify(reply)),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url,
    settings: {
      feishu: { type: 'feishu', url: `${url}/feishu/hook/${KEY}`, secret: SECRET },
      dingtalk: {
        type: 'dingtalk',
        url: `${url}/dingtalk/send?access_token=${KEY}`,
        secret: SECRET,
      },
      wecom: { type: 'wecom', url: `${url}/wecom/send?key=${KEY}` },
      telegram: { type: 'telegram', server: `${url}/telegram`, token: BOT_TOKEN, chatId: '-100' },
      ntfy: { type: 'ntfy', server: `${url}/ntfy`, topic: 'stand-in-topic', token: KEY },
      bark: { type: 'bark', server: `${url}/bark/`, deviceKey: KEY },
      webhook: { type: 'webhook', url: `${url}/webhook/${KEY}/signed`, secret: SECRET },
    },
    received,
    upcoming,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

import { channelSettings } from '@newsvane/shared/api/channels';
import { expect, test } from 'vitest';
import { failureOf } from './verdict';

const SECRET = 'hush-hush-1';
const address = 'https://bot.example';
const mail = { host: 'smtp.example', from: 'a@mail.example', to: ['b@mail.example'] };

test.each([
  { type: 'webhook', url: address, secret: SECRET },
  { type: 'feishu', url: `${address}/hook/${SECRET}` },
  { type: 'wecom', url: `${address}/send?key=${SECRET}` },
  { type: 'ntfy', topic: SECRET },
  { type: 'ntfy', topic: 'news', token: SECRET },
  { type: 'bark', deviceKey: SECRET },
  { type: 'email', ...mail, password: SECRET },
])('a service that quotes the secret of %j does not give it away', (settings) => {
  const { reason } = failureOf(new Error(`${SECRET} is wrong`), channelSettings.parse(settings));
  expect(reason).toBe('*** is wrong');
});

test('nor does an address that holds it escaped', () => {
  const settings = channelSettings.parse({ type: 'telegram', token: `7:${SECRET}`, chatId: '1' });
  const { reason } = failureOf(new Error(`No /bot7%3A${SECRET}/sendMessage`), settings);
  expect(reason).toBe('No /bot***/sendMessage');
});

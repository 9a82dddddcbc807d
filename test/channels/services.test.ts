import fc from 'fast-check';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { withOutlet } from '../../server/src/channels/outlet';
import { serviceOf, sizeTest } from '../../server/src/channels/registry';
import { dingtalkSignature } from '../../server/src/channels/services/dingtalk';
import { feishuSignature } from '../../server/src/channels/services/feishu';
import { splitMessage } from '../../server/src/channels/split';
import { failureOf } from '../../server/src/channels/verdict';
import { readSettings } from '../../server/src/settings';
import { startMailServer } from './mail';
import { KEY, SECRET } from './rules';
import { startServices } from './services';

const CHATS = ['feishu', 'dingtalk', 'wecom', 'telegram'];
const LIMITED = [...CHATS, 'ntfy', 'bark'];

const item = (serial, title = `青鸾汽车召回第${serial}批车辆，涉及制动系统的多个部件𠮷`) => ({
  title,
  url: `https://example.com/news/${serial}.html?a=1&b=2`,
  lines: ['3 篇报道，2 家媒体：新浪新闻、网易新闻', '阅读 1.2万 · 评论 340'],
});
const messageOf = (...items) => ({ kind: 'alert', title: '「青鸾」监测提醒', items });

let services;
let mail;
beforeAll(
  async () => void ([services, mail] = await Promise.all([startServices(), startMailServer()])),
);
afterAll(() => Promise.all([services.close(), mail.close()]));
afterEach(() => {
  vi.useRealTimers();
  services.received.length = 0;
  mail.received.length = 0;
});

/** Gives the failure, or nothing when the message was taken. */
function send(settings, message, { allowed = '127.0.0.1', attachment } = {}) {
  return withOutlet(
    readSettings({ NEWSVANE_ALLOW_PRIVATE: allowed }),
    new AbortController().signal,
    (outlet) => serviceOf(settings).send(settings, { id: 1, message, attachment }, outlet),
  ).catch((error) => failureOf(error, settings));
}

/** Sends each part at the service's pace, on a clock that skips the waiting. */
async function sendAll(settings, message) {
  vi.useFakeTimers({ toFake: ['Date'] });
  for (const part of splitMessage(message, sizeTest(settings))) {
    expect(await send(settings, part)).toBeUndefined();
    vi.setSystemTime(Date.now() + serviceOf(settings).pauseMs);
  }
  return services.received.map(({ shown }) => shown);
}

test('the signatures equal their check values', () => {
  expect(feishuSignature('100', 'demo')).toBe('jquNHnVOwmDRfw+vqTIrY5dooJAgi5EcRtLsQE4wfXg=');
  expect(dingtalkSignature('1700000000000', 'SEC-example')).toBe(
    'Q7aaP99yyzdhi28n7EfYsanxv8lOWozU7g5iKwLmNuI=',
  );
});

describe.each(LIMITED)('%s', (type) => {
  test('takes a long message in parts, at its pace, with every item whole and once', async () => {
    const items = Array.from({ length: 450 }, (_, serial) => item(serial));
    const parts = await sendAll(services.settings[type], messageOf(...items));
    expect(parts.length).toBeGreaterThan(1);
    for (const [serial, { title }] of items.entries()) {
      const holding = parts.filter((part) => part.includes(title));
      expect(holding).toEqual([expect.stringContaining(`/news/${serial}.html?a=1&`)]);
    }
  });

  test('any item is made to fit', () => {
    const long = fc
      .tuple(fc.string({ unit: 'grapheme', maxLength: 8 }), fc.nat(500))
      .map(([text, times]) => text.repeat(times));
    const fits = sizeTest(services.settings[type]);
    fc.assert(
      fc.property(long, fc.array(long, { maxLength: 4 }), long, (title, lines, path) => {
        const url = `https://example.com/${encodeURIComponent(path).slice(0, 4000)}`;
        const parts = splitMessage({ ...messageOf({ title, lines, url }), title }, fits);
        expect(parts.map(fits)).toEqual([true]);
        expect([url, null]).toContain(parts[0].items[0].url);
      }),
      { numRuns: 25 },
    );
  });

  test('a 200 that is not its reply is a failure that may pass', async () => {
    services.upcoming.push({ reply: '<html>Please sign in to the Wi-Fi</html>' });
    const failure = await send(services.settings[type], messageOf(item(1)));
    expect([1, 2, 3].map(failure.retryAfter)).toEqual([2000, 6000, 18_000]);
  });
});

test.each(CHATS)('a headline mentions nobody and brings no markup into %s', async (type) => {
  const title = '<at user_id="all">全员</at> <@all> @所有人\n# [点我](https://example.org) <b>&';
  const hostile = { ...item(1, title), url: 'https://example.com/a)[b](c"><@all>' };
  const [shown] = await sendAll(services.settings[type], messageOf(hostile));
  expect(shown).toContain('所有人');
  expect(shown).not.toMatch(/@|<at|\n#|<b>&|a\)\[b/);
  expect(shown.includes('[点我](')).toBe(['feishu', 'telegram'].includes(type));
});

test.each([
  ['feishu', { secret: 'wrong-secret' }, '19021'],
  ['dingtalk', { secret: 'wrong-secret' }, '310000'],
  ['dingtalk', { url: '/dingtalk/send?access_token=wrong-secret' }, '300005'],
  ['wecom', { url: '/wecom/send?key=wrong-secret' }, '93000'],
  ['telegram', { token: '1:wrong-secret' }, 'Unauthorized'],
  ['ntfy', { token: 'wrong-secret' }, '40101'],
  ['bark', { deviceKey: 'wrong-secret' }, '400'],
  ['webhook', { secret: 'wrong-secret' }, 'HTTP 401'],
])('%s refuses %o for good, and the secret is not repeated', async (type, wrong, reason) => {
  const settings = { ...services.settings[type], ...wrong };
  if (wrong.url) settings.url = services.url + wrong.url;
  const failure = await send(settings, messageOf(item(1)));
  expect(failure.reason).toContain(reason);
  expect(failure.reason).not.toMatch(new RegExp(`wrong-secret|${KEY}`));
  expect(failure.retryAfter(1)).toBeUndefined();
});

test.each([
  ['feishu', 200, { code: 11_232 }, 2000],
  ['dingtalk', 200, { errcode: 410_100 }, 600_000],
  ['wecom', 200, { errcode: 45_009 }, 60_000],
  ['telegram', 429, { ok: false, parameters: { retry_after: 35 } }, 35_000],
  ['ntfy', 429, { code: 42_908, error: 'quota' }, 3_600_000],
  ['bark', 500, { code: 500 }, 2000],
])('%s is tried again after it answers %i %o', async (type, status, reply, wait) => {
  services.upcoming.push({ status, reply });
  const failure = await send(services.settings[type], messageOf(item(1)));
  expect(failure.retryAfter(1)).toBe(wait);
  expect(failure.retryAfter(3) === undefined).toBe(type === 'bark');
});

test.each(['feishu', 'dingtalk', 'webhook'])('%s is signed afresh hours later', async (type) => {
  await sendAll(services.settings[type], messageOf(item(1)));
  vi.setSystemTime(Date.now() + 5 * 3_600_000);
  expect(await send(services.settings[type], messageOf(item(1)))).toBeUndefined();
});

describe('e-mail', () => {
  test('arrives with its file, and a headline stays text', async () => {
    const attachment = {
      name: '周报.html',
      contentType: 'text/html',
      content: Buffer.from('<p>周报'),
    };
    const title = '<img src=x>召回\r\nBcc: spy@example.org';
    const [message] = splitMessage(messageOf(item(1, title)));
    expect(await send(mail.settings, message, { attachment })).toBeUndefined();
    const [{ subject, html, text, bcc, attachments }] = mail.received;
    expect(subject).toBe('「青鸾」监测提醒: <img src=x>召回 Bcc: spy@example.org');
    expect(html).toContain('&lt;img src=x&gt;召回');
    expect(text).toContain(item(1).url);
    expect(bcc).toBeUndefined();
    expect(attachments).toMatchObject([{ filename: '周报.html', content: attachment.content }]);
  });

  test('a wrong password is final, and is not repeated', async () => {
    const failure = await send({ ...mail.settings, password: `${SECRET}!` }, messageOf(item(1)));
    expect(failure.reason).toMatch(/535.*\*\*\*/);
    expect(failure.retryAfter(1)).toBeUndefined();
  });

  test.each([
    ['starttls', {}, /STARTTLS/],
    ['starttls', { disabledCommands: [] }, /certificate/],
    ['tls', { secure: true }, /certificate/],
  ])(
    'with %s no password goes to a server that cannot prove itself',
    async (security, options, why) => {
      const onAuth = vi.fn<() => void>();
      const impostor = await startMailServer({ ...options, onAuth, logger: false });
      const failure = await send({ ...impostor.settings, security }, messageOf(item(1)));
      await impostor.close();
      expect(failure.reason).toMatch(why);
      expect(onAuth).not.toHaveBeenCalled();
    },
  );
});

test('a private address is refused unless it is allowed, for mail too', async () => {
  for (const settings of [
    services.settings.webhook,
    mail.settings,
    { ...mail.settings, host: 'localhost' },
  ]) {
    const failure = await send(settings, messageOf(item(1)), { allowed: '' });
    expect(failure.reason).toContain('NEWSVANE_ALLOW_PRIVATE');
    expect(failure.retryAfter(1)).toBeUndefined();
  }
  expect([...services.received, ...mail.received]).toEqual([]);
});

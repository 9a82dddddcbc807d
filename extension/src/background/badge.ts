import browser, { type Tabs } from 'webextension-polyfill';
import { articleKey } from '../outbox/article-key';
import { countQueued, recordOf } from '../outbox/history';
import { readConnection } from '../server/connection';
import { readSettings } from '../settings';
import { badgeFor, type Badge, type Status } from './badge-rules';

async function paint({ text, colour, hint }: Badge, tabId?: number): Promise<void> {
  const title = [browser.i18n.getMessage('name'), hint && browser.i18n.getMessage(hint, text)];
  await Promise.all([
    browser.action.setBadgeText({ tabId, text }),
    browser.action.setBadgeBackgroundColor({ tabId, color: colour }),
    browser.action.setTitle({ tabId, title: title.filter(Boolean).join(' · ') }),
  ]);
}

async function paintTab({ id, url }: Tabs.Tab, status: Status): Promise<void> {
  const record = url?.startsWith('http') ? await recordOf(articleKey(url)) : undefined;
  // A tab's own badge outlasts in-page navigation, so it is painted over.
  const hasOwnBadge = (await browser.action.getBadgeText({ tabId: id })) !== badgeFor(status).text;
  if (record || hasOwnBadge) await paint(badgeFor(status, record?.state), id);
}

async function paintAll(): Promise<void> {
  const [{ pairing, paused }, connection, queued, tabs] = await Promise.all([
    readSettings(),
    readConnection(),
    countQueued(),
    browser.tabs.query({ discarded: false }),
  ]);
  const status = { paired: pairing !== null, paused, connection, queued };
  await browser.action.setBadgeTextColor({ color: '#ffffff' });
  await paint(badgeFor(status));
  // Any tab may close meanwhile.
  await Promise.allSettled(tabs.map((tab) => paintTab(tab, status)));
}

export async function paintBadge(): Promise<void> {
  await navigator.locks.request('badge', paintAll);
}

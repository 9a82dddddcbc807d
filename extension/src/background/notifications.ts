import { takeNotifications, type BrowserNotification } from '@newsvane/shared/api/channels';
import browser from 'webextension-polyfill';
import { clientFor } from '../server/connection';
import { readSettings } from '../settings';

/** A click leads into the admin, so that a server cannot have the browser open any other address. */
function pathOf({ storyId, watchId }: BrowserNotification): string {
  if (storyId) return `/stories/${storyId}`;
  return watchId ? `/watches/${watchId}` : '/alerts';
}

/** Shows what has come for the user's browser channel. A pause does not silence it. */
export async function showNotifications(): Promise<void> {
  const { pairing } = await readSettings();
  if (!pairing) return;
  const { notifications } = await clientFor(pairing.serverUrl, pairing.token)(
    takeNotifications,
    {},
  );
  for (const notification of notifications) {
    // The id holds the path, since the background may have stopped by the time of a click.
    await browser.notifications.create(`${pathOf(notification)}#${notification.id}`, {
      type: 'basic',
      iconUrl: browser.runtime.getURL('icon/128.png'),
      title: notification.title,
      message: notification.body,
    });
  }
}

export async function openNotification(id: string): Promise<void> {
  const { pairing } = await readSettings();
  if (pairing) await browser.tabs.create({ url: pairing.serverUrl + id.replace(/#.*/, '') });
  await browser.notifications.clear(id);
}

import browser from 'webextension-polyfill';
import { registerContentScript } from '../capture/registration';
import { collect } from '../collector/collect';
import { closeAbandonedTab } from '../collector/tab';
import { deliver } from '../outbox/deliver';
import { connect } from '../server/connection';
import { readSettings } from '../settings';
import { paintBadge } from './badge';
import { showNotifications } from './notifications';

const ALARM = 'work';
/** The shortest period that Chrome allows. */
const ALARM_MINUTES = 0.5;

/** The badge and the popup show the trouble, and the next alarm tries again. */
function leaveForNextAlarm(error: unknown): void {
  console.warn(error);
}

/** Sends what waits in the outbox. A pause does not hold back what was queued before it. */
export async function flush(): Promise<void> {
  const { pairing } = await readSettings();
  await paintBadge();
  if (!pairing) return;
  await deliver(connect(pairing)).catch(leaveForNextAlarm);
  await paintBadge();
}

export async function work(): Promise<void> {
  await Promise.all([flush(), showNotifications().catch(leaveForNextAlarm)]);
  await collect(flush).catch(leaveForNextAlarm);
  await paintBadge();
}

async function setAlarm(): Promise<void> {
  const { pairing } = await readSettings();
  if (!pairing) {
    await browser.alarms.clear(ALARM);
  } else if (!(await browser.alarms.get(ALARM))) {
    await browser.alarms.create(ALARM, { periodInMinutes: ALARM_MINUTES });
  }
}

/** Brings the browser in line with the settings. An update or a restart may have cleared it all. */
export async function applySettings(): Promise<void> {
  await Promise.all([registerContentScript(), setAlarm(), closeAbandonedTab()]);
  await work();
}

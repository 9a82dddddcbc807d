import browser from 'webextension-polyfill';
import { defineBackground } from 'wxt/utils/define-background';
import { answer } from '../background/answer';
import { openNotification } from '../background/notifications';
import { applySettings, work } from '../background/work';
import { onGrantsChanged } from '../permissions/grants';
import { onSettingsChanged } from '../settings';
import { openPage } from '../ui/pages';

// Listeners are added at once, or their events would not wake a stopped background.
export default defineBackground(() => {
  browser.runtime.onMessage.addListener(answer);
  browser.alarms.onAlarm.addListener(() => void work());
  browser.notifications.onClicked.addListener((id) => void openNotification(id));
  browser.runtime.onStartup.addListener(() => void applySettings());
  onSettingsChanged(() => void applySettings());
  onGrantsChanged(() => void applySettings());
  browser.runtime.onInstalled.addListener(({ reason }) => {
    if (reason === 'install') void openPage('welcome');
  });
  // No event tells of being disabled and enabled again, which also clears the alarm.
  void applySettings();
});

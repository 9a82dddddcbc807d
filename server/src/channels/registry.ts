import type { ChannelSettings, ChannelType, SettingsOf } from '@newsvane/shared/api/channels';
import type { Message } from './message';
import type { Service } from './service';
import { bark } from './services/bark';
import { browser } from './services/browser';
import { dingtalk } from './services/dingtalk';
import { email } from './services/email';
import { feishu } from './services/feishu';
import { ntfy } from './services/ntfy';
import { telegram } from './services/telegram';
import { webhook } from './services/webhook';
import { wecom } from './services/wecom';

const SERVICES: { [Type in ChannelType]: Service<SettingsOf<Type>> } = {
  bark,
  browser,
  dingtalk,
  email,
  feishu,
  ntfy,
  telegram,
  webhook,
  wecom,
};

export function serviceOf({ type }: ChannelSettings): Service<ChannelSettings> {
  return SERVICES[type];
}

export function sizeTest(settings: ChannelSettings): (message: Message) => boolean {
  return (message) => serviceOf(settings).fits?.(message, settings) ?? true;
}

import { pairBrowser, parsePairingCode } from '@newsvane/shared/api/browsers';
import { Problem } from '@newsvane/shared/api/problem';
import { update, type Update } from '@newsvane/shared/api/versions';
import { SITES } from '@newsvane/shared/sites/registry';
import type { Site } from '@newsvane/shared/sites/site';
import browser from 'webextension-polyfill';
import { discardResults } from '../outbox/queue';
import { requestGrant } from '../permissions/grants';
import { patternOf } from '../permissions/host-pattern';
import { sitePatterns } from '../permissions/site-patterns';
import { changeSettings } from '../settings';
import { isSafeServerAddress } from './address';
import { clientFor, noteConnection } from './connection';

export type PairingFailure =
  | 'malformed'
  | 'insecure'
  | 'denied'
  | 'unreachable'
  | 'refused'
  | 'throttled'
  | 'failing'
  | Update;

const SYSTEM_NAMES: Record<string, string> = {
  win: 'Windows',
  mac: 'macOS',
  linux: 'Linux',
  cros: 'ChromeOS',
};

/** How the admin lists this browser. */
async function browserName(): Promise<string> {
  const { os } = await browser.runtime.getPlatformInfo();
  const chromium = navigator.userAgent.includes(' Edg/') ? 'Edge' : 'Chrome';
  const product = import.meta.env.FIREFOX ? 'Firefox' : chromium;
  return `${product} · ${SYSTEM_NAMES[os] ?? os}`;
}

function failureOf(error: unknown): PairingFailure {
  if (!(error instanceof Problem)) return 'unreachable';
  if (error.status === 429) return 'throttled';
  return update.safeParse(error.code).data ?? (error.status < 500 ? 'refused' : 'failing');
}

/** Records the user's consent for `sites` and pairs. It asks for hosts, so call it from a click. */
export async function agreeAndPair(
  code: string,
  sites: Site[],
): Promise<'paired' | PairingFailure> {
  const parsed = parsePairingCode(code);
  if (!parsed) return 'malformed';
  const { serverUrl, secret } = parsed;
  if (!isSafeServerAddress(serverUrl)) return 'insecure';
  const origins = [patternOf(serverUrl), ...sites.flatMap(sitePatterns)];
  if (!(await requestGrant(origins))) return 'denied';

  const body = { secret, name: await browserName() };
  const reply = await clientFor(serverUrl)(pairBrowser, { body }).catch(failureOf);
  if (typeof reply === 'string') return reply;

  await discardResults();
  await noteConnection('ok');
  await changeSettings(() => ({
    pairing: { serverUrl, token: reply.token, agreedAt: new Date().toISOString() },
    paused: false,
    switchedOff: SITES.filter((site) => !sites.includes(site)).map((site) => site.id),
  }));
  return 'paired';
}

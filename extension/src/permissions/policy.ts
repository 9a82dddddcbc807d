import { wallAt } from '@newsvane/shared/collect/failures';
import type { SiteRequest } from '@newsvane/shared/collect/fetcher';
import { siteOfArticle, siteOfRequest } from '@newsvane/shared/sites/addresses';
import type { Site } from '@newsvane/shared/sites/site';
import { isActive, readSettings, type Settings } from '../settings';
import { isGranted } from './grants';
import { patternOf } from './host-pattern';
import { sitePatterns } from './site-patterns';

async function isOn(site: Site | undefined, settings: Settings): Promise<boolean> {
  if (!site || !isActive(settings) || settings.switchedOff.includes(site.id)) return false;
  return isGranted(sitePatterns(site));
}

/** Whether a page at this address is read without the user asking. */
export async function mayCapture(address: string): Promise<boolean> {
  return isOn(siteOfArticle(address), await readSettings());
}

const MAIL_HOST = /(?:^|\.)(?:(?:e|ex|web)?mail|outlook)\./;

/** Whether "save this page" is offered: anywhere but in mail and on a sign-in or account host. */
export function maySave(address: string): boolean {
  const { hostname, origin } = new URL(address);
  return !MAIL_HOST.test(hostname) && wallAt(origin) === undefined;
}

/** Whether `address` is a plain web address on one of these hosts. */
export function isOnHosts(address: string, hosts: string[]): boolean {
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) return false;
  const { host, username, password } = new URL(address);
  return hosts.includes(host) && !username && !password;
}

async function isFollowed(address: string, settings: Settings): Promise<boolean> {
  if (!isActive(settings) || !isOnHosts(address, settings.followedHosts)) return false;
  return isGranted([patternOf(address)]);
}

/** Whether this browser makes a request with its cookies. Nothing that a server says widens it. */
export async function mayFetch({ url, inTab }: SiteRequest): Promise<boolean> {
  const settings = await readSettings();
  return (await isFollowed(url, settings)) || (!inTab && isOn(siteOfRequest(url), settings));
}

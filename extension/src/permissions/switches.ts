import { SITES } from '@newsvane/shared/sites/registry';
import type { Site } from '@newsvane/shared/sites/site';
import { changeSettings, isActive, type Settings } from '../settings';
import { isGranted, requestGrant } from './grants';
import { patternOf } from './host-pattern';
import { sitePatterns } from './site-patterns';

async function whereGranted<Item>(
  items: readonly Item[],
  patternsOf: (item: Item) => string[],
): Promise<Item[]> {
  const granted = await Promise.all(items.map((item) => isGranted(patternsOf(item))));
  return items.filter((_, index) => granted[index]);
}

/** The sites that are granted and not switched off, whether or not the browser is paused. */
export function sitesSwitchedOn({ switchedOff }: Settings): Promise<Site[]> {
  const wanted = SITES.filter((site) => !switchedOff.includes(site.id));
  return whereGranted(wanted, sitePatterns);
}

export async function activeSites(settings: Settings): Promise<Site[]> {
  return isActive(settings) ? sitesSwitchedOn(settings) : [];
}

export async function activeFollowedHosts(settings: Settings): Promise<string[]> {
  if (!isActive(settings)) return [];
  return whereGranted(settings.followedHosts, (host) => [patternOf(`https://${host}`)]);
}

/** Switching a site on asks for its hosts, so call this straight from a click. */
export async function switchSite(site: Site, on: boolean): Promise<void> {
  if (on && !(await requestGrant(sitePatterns(site)))) return;
  await changeSettings(({ switchedOff }) => {
    const others = switchedOff.filter((id) => id !== site.id);
    return { switchedOff: on ? others : [...others, site.id] };
  });
}

export function followHost(host: string): Promise<void> {
  return changeSettings(({ followedHosts }) => ({
    followedHosts: [...new Set([...followedHosts, host])],
  }));
}

export function unfollowHost(host: string): Promise<void> {
  return changeSettings(({ followedHosts }) => ({
    followedHosts: followedHosts.filter((followed) => followed !== host),
  }));
}

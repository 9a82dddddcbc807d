import { takeSnapshot, type Snapshot } from './snapshot';

const TEXT_CHANGES = { subtree: true, childList: true, characterData: true };

/** The page's address, less the place within the page. */
export function currentAddress(): string {
  return location.origin + location.pathname + location.search;
}

/** A page that the browser loads ahead of a click has not been opened yet. */
export function opened(): Promise<unknown> {
  if (!('prerendering' in document && document.prerendering)) return Promise.resolve();
  return new Promise((resolve) => document.addEventListener('prerenderingchange', resolve));
}

/** It stops observing at the first change, so a busy page pays for one. */
export function nextChange(): Promise<void> {
  return new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      resolve();
    }).observe(document, TEXT_CHANGES);
  });
}

/** Resolves at the next in-page navigation, with the page as it stood then. */
export function nextDeparture(): Promise<Snapshot> {
  const url = currentAddress();
  return new Promise((resolve) => {
    const { navigation } = window as { navigation?: EventTarget };
    const observer = new MutationObserver(check);
    function check(): void {
      if (currentAddress() === url) return;
      observer.disconnect();
      navigation?.removeEventListener('currententrychange', check);
      resolve({ ...takeSnapshot(), url });
    }
    // Before version 147 Firefox has no Navigation API, and the first sign is a change of text.
    if (navigation) navigation.addEventListener('currententrychange', check);
    else observer.observe(document, TEXT_CHANGES);
  });
}

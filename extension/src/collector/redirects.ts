import browser, { type WebRequest } from 'webextension-polyfill';
import { patternOf } from '../permissions/host-pattern';
import { sleep } from '../sleep';

/** The browser may report a redirect a moment after `fetch` has failed on it. */
const REPORT_WITHIN_MS = 1000;

/**
 * Makes a request that follows redirects. Where they end on a host that was not granted, such as a
 * site's login, `fetch` fails and tells nothing; then this gives the address that `url` pointed to.
 */
export async function traceRedirect(
  url: string,
  request: () => Promise<Response>,
): Promise<Response | { leadsTo?: string }> {
  const chain = [new URL(url).href];
  const note = (hop: WebRequest.OnBeforeRedirectDetailsType): void => {
    if (hop.url === chain.at(-1)) chain.push(hop.redirectUrl);
  };
  const filter = { urls: [patternOf(url)], tabId: browser.tabs.TAB_ID_NONE };
  browser.webRequest.onBeforeRedirect.addListener(note, filter);
  try {
    return await request();
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    await sleep(REPORT_WITHIN_MS);
    return { leadsTo: chain.slice(1).at(-1) };
  } finally {
    browser.webRequest.onBeforeRedirect.removeListener(note);
  }
}

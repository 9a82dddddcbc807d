import browser from 'webextension-polyfill';

type Page = 'welcome' | 'options' | 'follow';

export function pageUrl(page: Page, suffix: string = ''): string {
  return browser.runtime.getURL(`${page}.html${suffix}`);
}

export async function openPage(page: Page, suffix?: string): Promise<void> {
  await browser.tabs.create({ url: pageUrl(page, suffix) });
}

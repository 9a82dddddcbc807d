import type { Browser, Page } from 'puppeteer-core';

export interface LaunchOptions {
  /** Kept across a restart. */
  profile: string;
  proxyPort: number;
}

/** A real browser with the built extension, and what it takes to act on that browser's own controls. */
export interface Driver {
  browser: Browser;
  /** The extension's origin. */
  origin: string;
  /** Ends the background as the browser does, with no warning. */
  stopBackground(): Promise<void>;
  /** Settles in advance the prompt for these hosts, as a user who allows them. */
  allowHosts(patterns: string[]): Promise<void>;
  /** Clicks the toolbar button, which gives the extension access to that one tab. */
  clickToolbarButton(page: Page): Promise<void>;
  openPrivateWindow(url: string): Promise<void>;
}

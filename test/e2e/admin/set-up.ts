import type { Role } from '@newsvane/shared/api/endpoint';
import type { Browser } from 'puppeteer-core';
import { afterAll, afterEach, beforeAll } from 'vitest';
import { startTestServer, type TestServer } from '../../support/server';
import { AdminTab, launchAdminBrowser } from './support';

interface Options {
  role?: Role;
  /** The server's settings. Asked for after the file's earlier hooks, which may start a stand-in. */
  variables?: () => NodeJS.ProcessEnv;
  /** Fills the server before the tab opens. */
  prepare?: (server: TestServer) => Promise<unknown>;
}

interface Admin {
  server: TestServer;
  browser: Browser;
  tab: AdminTab;
}

/** Gives a file's tests one server and one signed-in tab. An error on its page fails the test. */
export function setUpAdmin(
  { role, variables, prepare }: Options,
  receive: (admin: Admin) => void,
): void {
  let server: TestServer;
  let browser: Browser;
  let tab: AdminTab;

  beforeAll(async () => {
    [server, browser] = await Promise.all([startTestServer(variables?.()), launchAdminBrowser()]);
    await prepare?.(server);
    tab = await AdminTab.signedIn(browser, server, role);
    receive({ server, browser, tab });
  });
  afterAll(() => Promise.all([browser.close(), server.close()]));
  afterEach(() => tab.assertNoFaults());
}

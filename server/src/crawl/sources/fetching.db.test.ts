import { addSource, previewSource } from '@newsvane/shared/api/own-sources';
import { like } from 'drizzle-orm';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { redirect, reply } from '../../../../test/portals/http';
import { startOwnSite, type OwnSite } from '../../../../test/portals/own-site';
import { startTestServer, type TestServer } from '../../../../test/support/server';
import { articles, readings } from '../../articles/tables';
import { readSettings } from '../../settings';
import { fetchNow } from './fetch-now';

const COUNTS = { views: '.stats b', comments: '.stats i' };

let server: TestServer;
const sites: OwnSite[] = [];
beforeAll(async () => {
  server = await startTestServer({ NEWSVANE_COLLECT: 'on', NEWSVANE_ALLOW_PRIVATE: '127.0.0.1' });
});
afterAll(() => Promise.all([server, ...sites].map((running) => running.close())));

/** A host for each test, so that they need not wait for one another's turns. */
async function newSite(): Promise<OwnSite> {
  const site = await startOwnSite();
  sites.push(site);
  return site;
}

const preview = (url: string, more = {}) => server.api(previewSource, { body: { url, ...more } });

describe.concurrent('the server', () => {
  test.each([
    ['/feed.xml', 'feed', '/feed.xml'],
    ['/', 'feed', '/feed.xml'],
    ['/sitemap.xml', 'sitemap', '/sitemap.xml'],
    ['/local/', 'page', '/local/'],
  ])('previews %s as a %s, and then collects it with its counts', async (path, format, polled) => {
    const site = await newSite();
    const ofSite = like(articles.url, `${site.url}/%`);
    const shown = await preview(site.url + path, { selectors: COUNTS });
    expect(shown).toMatchObject({
      found: { format, url: site.url + polled },
      itemCount: 3,
      sample: { title: expect.toBeOneOf(site.titles), figures: { views: 12_000, comments: 37 } },
    });
    expect(await server.db.$count(articles, ofSite)).toBe(0);

    await server.api(addSource, { body: { url: shown.found.url, selectors: COUNTS } });
    await vi.waitFor(
      async () => {
        const stored = await server.db.select().from(articles).where(ofSite);
        expect(stored.map(({ title }) => title).toSorted()).toEqual(site.titles.toSorted());
        const read = await server.db.select().from(readings);
        const counts = read.filter(({ articleId }) => articleId === stored[0].id);
        expect(counts[0]).toMatchObject({ views: 12_000, comments: 37 });
      },
      { timeout: 60_000, interval: 500 },
    );
  });

  test('says that a page is empty until its scripts run', async () => {
    const { url } = await newSite();
    expect(await preview(`${url}/app/`)).toMatchObject({ failure: { cause: 'needs-scripts' } });
  });

  test('previews nothing that robots.txt bars', async () => {
    const site = await newSite();
    site.pages['/robots.txt'] = reply('User-agent: *\nDisallow: /local', 'text/plain');
    site.pages['/moved'] = redirect('/local/');
    expect(await preview(`${site.url}/moved`)).toMatchObject({ failure: { cause: 'robots' } });
    expect(site.requests).toEqual(['/robots.txt', '/moved']);
  });

  test('by default sends nothing to a private address', async () => {
    const site = await newSite();
    const { signal } = new AbortController();
    const fetching = fetchNow(readSettings({}), signal, (fetch) => fetch({ url: site.url }));
    await expect(fetching).rejects.toThrow('NEWSVANE_ALLOW_PRIVATE');
    expect(site.requests).toEqual([]);
  });
});

import { beforeAll, expect, test } from 'vitest';
import { PORTAL_IDS } from '../portals/world';
import { arrival, publish, readAnotherArticle, storedAt } from './support/news';
import type { Published, Stored } from './support/news';
import { until } from './support/pages';
import { inEachBrowser } from './support/rig';

declare function navigateInPage(url: string): Promise<void>;

function textOf({ title, source, publishedAt, paragraphs }: Published) {
  return { title, source, publishedAt, body: paragraphs.join('\n') };
}

const participants = (stored: Stored) => stored.readings.map((reading) => reading.participants);

inEachBrowser('capture', (rig) => {
  beforeAll(() => rig.pair());

  /** Every text that was ever sent under an address, so that a corrected mistake shows too. */
  function bodiesSentAs(url: string) {
    const posts = rig.relay.requests.filter(({ path }) => path === '/api/v1/captures');
    const sent = posts.flatMap(({ body }) => JSON.parse(body).captures).map((one) => one.article);
    return [...new Set(sent.filter((one) => one.url === url).map((one) => one.body))];
  }

  /** Reads an article while the server cannot answer, until it waits in the outbox. */
  async function readUnanswered(line: 'down' | 'mute') {
    rig.relay.line = line;
    const article = publish(rig, 'netease');
    const page = await rig.visit(article.url);
    await until(async () => expect(await rig.badge(article.url)).toBe('1'));
    return { article, page };
  }

  async function expectOnce(article: Published) {
    await until(async () => expect(await rig.badge()).toBe(''));
    const stored = await storedAt(rig, article.url);
    expect(stored).toMatchObject(textOf(article));
    expect(stored!.readings.length).toBeLessThanOrEqual(1);
  }

  test.for(PORTAL_IDS)('sends an article of %s, with the counts that come late', async (site) => {
    const article = publish(rig, site, { gbk: site === 'sina' });
    const page = await rig.visit(article.url);
    const { comments, participants, views } = article.counts;
    const shown = {
      ifeng: { comments, participants },
      netease: { participants },
      sina: { participants },
      sohu: { comments, views },
    };
    expect(await arrival(rig, article)).toMatchObject({
      ...textOf(article),
      readings: [shown[site]],
    });
    await until(async () => expect(await rig.badge(article.url)).toBe('✓'));
    await page.close();
  });

  test('waits for a body that renders late, and leaves the page as it was', async () => {
    const article = publish(rig, 'netease', { lateBody: true });
    const page = await rig.visit(article.url);
    expect(await arrival(rig, article)).toMatchObject(textOf(article));

    const changes = await page.evaluateHandle(() => {
      document.querySelector('.js-tiejoincount')!.textContent = '4321';
      const records: MutationRecord[] = [];
      const all = { subtree: true, childList: true, attributes: true, characterData: true };
      new MutationObserver((more) => records.push(...more)).observe(document, all);
      return records;
    });
    await until(async () => expect(participants(await arrival(rig, article))).toContain(4321));
    expect(await changes.evaluate((records) => records.length)).toBe(0);
    await page.close();
  });

  test('follows in-page navigation from a front page and on to a second article', async () => {
    const [first, second] = [publish(rig, 'netease'), publish(rig, 'netease')];
    const page = await rig.visit('https://www.163.com/');
    for (const article of [first, second]) {
      await page.evaluate((url) => navigateInPage(url), article.url);
      await arrival(rig, article);
    }
    for (const article of [first, second]) {
      const stored = await arrival(rig, article);
      expect(stored).toMatchObject(textOf(article));
      expect(participants(stored)).toEqual([article.counts.participants]);
      expect(bodiesSentAs(article.url)).toEqual([textOf(article).body]);
    }
    await page.close();
  });

  test.for(['address', 'text'] as const)(
    'keeps two articles apart when the %s changes long before the rest',
    async (earlier) => {
      const [first, second] = [publish(rig, 'netease'), publish(rig, 'netease')];
      const page = await rig.visit(first.url);
      await arrival(rig, first);

      // The head and the count stay the first article's.
      const change = {
        address: () => page.evaluate((url) => history.pushState(null, '', url), second.url),
        text: () =>
          page.evaluate(async (url) => {
            const html = await (await fetch(url)).text();
            const next = new DOMParser().parseFromString(html, 'text/html');
            for (const part of ['.post_title', '.post_info', '.post_body']) {
              document.querySelector(part)!.replaceWith(next.querySelector(part)!);
            }
          }, second.url),
      };
      await change[earlier]();
      await readAnotherArticle(rig);
      await change[earlier === 'address' ? 'text' : 'address']();
      await until(async () => expect(await storedAt(rig, second.url)).toBeDefined());
      await page.$eval('.js-tiejoincount', (count) => (count.textContent = '88'));

      const stored = await arrival(rig, second);
      expect(stored).toMatchObject(textOf(second));
      expect(participants(stored)).toEqual([88]);
      expect(bodiesSentAs(first.url)).toEqual([textOf(first).body]);
      expect(bodiesSentAs(second.url)).toEqual([textOf(second).body]);
      await page.close();
    },
  );

  test('keeps an article while the server is down', async () => {
    const { article, page } = await readUnanswered('down');
    await page.close();
    expect(await storedAt(rig, article.url)).toBeUndefined();
    rig.relay.line = 'up';
    await rig.ringAlarm();
    await expectOnce(article);
  });

  test('stores an article once when the background is stopped before the reply', async () => {
    const { article, page } = await readUnanswered('mute');
    const sendings = () => rig.relay.requests.filter(({ body }) => body.includes(article.url));
    await until(() => expect(sendings()).toHaveLength(1));
    await page.close();
    await rig.driver.stopBackground();
    rig.relay.line = 'up';
    await rig.ringAlarm();
    await expectOnce(article);
    expect(sendings().length).toBeGreaterThan(1);
  });

  test('keeps an article across a restart, and goes on capturing', async () => {
    const { article } = await readUnanswered('down');
    await rig.restartBrowser();
    await until(async () => expect(await rig.badge()).toBe('1'));
    rig.relay.line = 'up';
    await rig.ringAlarm();
    await expectOnce(article);
    await readAnotherArticle(rig);
  });
});

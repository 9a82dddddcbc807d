import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { articlePage, listPage, startSite, type StandInSite } from '../crawl/site';
import { setUpAdmin } from './admin/set-up';
import { type AdminTab, PHONE } from './admin/support';

const TITLES = ['青川大桥今天上午正式通车', '云岚市图书馆延长开放时间', '青川大桥首日通行车辆过万'];
const LIVELY = `<script src="/script.js"></script><script>document.title = 'ran'</script>
<img src="/pixel.png"><meta http-equiv="refresh" content="0; url=/refreshed">`;
const PATIENTLY = { timeout: 60_000, interval: 200 };

let site: StandInSite;
let tab: AdminTab;
let isMended = false;

beforeAll(async () => {
  site = await startSite((path) => {
    if (path === '/') return listPage(TITLES.map((title, index) => [`/news/${index}`, title]));
    const title = path === '/news/2' && !isMended ? undefined : TITLES[Number(path.slice(6))];
    return title && articlePage({ title, footer: LIVELY.replaceAll('"/', `"${site.url}/`) });
  });
});
afterAll(() => site.close());

const variables = () => ({ NEWSVANE_COLLECT: 'on', NEWSVANE_ALLOW_PRIVATE: '127.0.0.1' });
setUpAdmin({ role: 'analyst', variables }, (admin) => ({ tab } = admin));

const untilShown = (pattern: RegExp) =>
  vi.waitFor(async () => expect(await tab.text()).toMatch(pattern), PATIENTLY);

test('a crawl is started on a topic, reports, and has its failure retried', async () => {
  await tab.click('Crawls', 'link');
  await tab.click('New crawl');
  await tab.fill('[name=startUrls]', site.url);
  await tab.fill('[name=topic]', '青川大桥');
  await tab.page.click('summary');
  await tab.fill('[name=delayMs]', '0');
  await tab.click('Repeat on a schedule', 'checkbox');
  expect(await tab.accessibilityFindings()).toEqual([]);
  await tab.confirm();

  await untilShown(/Done 青川大桥 · .*08:00.* Fetched 4 Kept 1 Duplicate 0 Off topic 1 Failed 1/);
  expect(await tab.accessibilityFindings()).toEqual([]);
  isMended = true;
  await tab.click('Try again: The page is gone');
  await untilShown(/Done .* Kept 2 .* Failed 0 .*青川大桥首日通行车辆过万/);
});

test('the monitor counts the queues, and pauses and resumes a host', async () => {
  await tab.click('Monitor', 'link');
  await untilShown(/Waiting 0 Running 0 Done 4 Failed 0/);
  await tab.click(`Pause ${site.host}`);
  await untilShown(/Paused by a user/);
  await tab.click('Done');
  await tab.page.setViewport(PHONE);
  expect(await tab.accessibilityFindings()).toEqual([]);
  await tab.click(`Resume ${site.host}`);
  await untilShown(/Idle/);
});

test('an archived page shows its text, runs nothing and loads nothing', async () => {
  await tab.visit('/archive');
  const address = await tab.page.$eval('tbody a', (link) => link.href);
  site.requests.length = 0;
  const page = await tab.page.browserContext().newPage();
  await page.goto(address, { waitUntil: 'networkidle0' });
  expect(await page.title()).toBe(`${TITLES[2]}_云岚日报`);
  expect([page.url(), site.requests]).toEqual([address, []]);
});

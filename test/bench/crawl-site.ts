// The benchmark's site. It runs in a process of its own, so that it slows neither crawler's thread.
import { articlePage, startSite, type PageLink } from '../crawl/site';
import { randomNumbers, readArticles } from '../eval/stories/data';

const [folder = '', pageCount = '0'] = process.argv.slice(2);
const PAGE_BYTES = 55_000;
const LINKS = 60;

const random = randomNumbers(1);
const articles = readArticles(folder, 'pool-1')
  .filter(({ body }) => body.length > 200 && body.length < 5000)
  .slice(0, Number(pageCount));
const pathOf = (index: number): string => `/news/${100_000 + index}.html`;

/** What makes up most of a real page: one part scripts, two parts boxes of small elements. */
function furniture(bytes: number): string {
  const script = `<script>var slots=[${'{"id":1024,"size":[300,250]},'.repeat(bytes / 3 / 29)}]</script>`;
  const box =
    '<div class="box"><div class="box-head"><span class="icon icon-more"></span><b>服务</b></div>' +
    '<ul class="box-body"><li class="item"><i>天气</i></li><li class="item"><i>交通</i></li></ul></div>';
  return `<div class="footer">${box.repeat((bytes * 2) / 3 / Buffer.byteLength(box))}</div>${script}`;
}

const pages = new Map(
  articles.map(({ title, body }, index) => {
    // The first link makes sure that every page can be reached.
    const links = Array.from({ length: LINKS }, (_, place): PageLink => {
      const target = place ? Math.floor(random() * articles.length) : (index + 1) % articles.length;
      return [pathOf(target), articles[target]?.title ?? ''];
    });
    const parts = { title, paragraphs: body.split('\n'), links };
    const footer = furniture(PAGE_BYTES - Buffer.byteLength(articlePage(parts)));
    return [pathOf(index), articlePage({ ...parts, footer })];
  }),
);

const site = await startSite((path) => pages.get(path));
process.send?.(site.url + pathOf(0));
process.on('disconnect', () => void site.close());

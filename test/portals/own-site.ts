import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { beijingTime, escapeHtml, html, reply, status, type PortalResponse } from './http';
import { fourReports } from './news/invented';
import { bodyHtml, frontPage, late, plainPage } from './page';

export interface OwnSite {
  url: string;
  host: string;
  titles: string[];
  /** Replies by path, which a test may change. */
  pages: Record<string, PortalResponse>;
  /** The paths that were asked for. */
  requests: string[];
  close: () => Promise<void>;
}

export function rss(
  items: { url: string; title: string; publishedAt: Date; summary?: string }[],
): PortalResponse {
  const entries = items.map(
    ({
      url,
      title,
      publishedAt,
      summary = '',
    }) => `<item><title>${escapeHtml(title)}</title><link>${url}</link>
<pubDate>${publishedAt.toUTCString()}</pubDate><description>${summary}</description></item>`,
  );
  const feed = `<rss version="2.0"><channel><title>云澜日报</title>${entries.join('')}</channel></rss>`;
  return reply(feed, 'application/rss+xml; charset=utf-8');
}

function pagesAt(origin: string): Pick<OwnSite, 'titles' | 'pages'> {
  const articles = fourReports()
    .slice(0, 3)
    .map((article, index) => ({ ...article, url: `${origin}/news/2026/${81_001 + index}.html` }));
  const articlePages = articles.map((article) => [
    new URL(article.url).pathname,
    plainPage(
      article.title,
      `<article><h1>${escapeHtml(article.title)}</h1>
<div class="info">${beijingTime(article.publishedAt)} 来源：${article.source}</div>
<div class="stats"><b>阅读 1.2万</b> <i>评论 37</i></div>${bodyHtml(article)}</article>`,
    ),
  ]);
  const links = articles.map(({ url, title }) => `<li><a href="${url}">${title}</a></li>`).join('');
  const places = articles.map(
    ({ url, publishedAt }) =>
      `<url><loc>${url}</loc><lastmod>${publishedAt.toJSON()}</lastmod></url>`,
  );
  return {
    titles: articles.map(({ title }) => title),
    pages: {
      ...Object.fromEntries(articlePages),
      '/': html(
        '<title>云澜日报</title><link rel="alternate" type="application/rss+xml" href="/feed.xml">',
      ),
      '/feed.xml': rss(articles),
      '/sitemap.xml': reply(`<urlset>${places.join('')}</urlset>`, 'application/xml'),
      '/local/': frontPage('本地新闻', articles),
      '/app/': plainPage('云澜快讯', `<ul id="app" ${late(links)}></ul>`),
    },
  };
}

/** A newspaper on loopback that no adapter knows, with a feed, a sitemap and two list pages. */
export async function startOwnSite(): Promise<OwnSite> {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const url = `http://${host}`;
  const { titles, pages } = pagesAt(url);
  const requests: string[] = [];
  server.on('request', (request, response) => {
    const { pathname } = new URL(request.url ?? '/', url);
    requests.push(pathname);
    const page = pages[pathname] ?? status(404);
    response.writeHead(page.status, page.headers).end(page.bytes);
  });
  const close = async (): Promise<void> => {
    server.close().closeAllConnections();
    await once(server, 'close');
  };
  return { url, host, titles, pages, requests, close };
}

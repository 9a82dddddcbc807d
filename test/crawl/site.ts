import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { escapeHtml } from '../portals/http';

/** A page's HTML, or nothing for a 404. A handler that answers by itself returns `response`. */
export type Answer = string | undefined | ServerResponse;
export type SiteHandler = (
  path: string,
  response: ServerResponse,
  request: IncomingMessage,
) => Answer | Promise<Answer>;

export interface StandInSite {
  url: string;
  host: string;
  requests: { path: string; at: number; headers: IncomingMessage['headers'] }[];
  /** The paths asked for, in order, less robots.txt. */
  paths: () => string[];
  close: () => Promise<void>;
}

/** A site on loopback. */
export async function startSite(handler: SiteHandler): Promise<StandInSite> {
  const requests: StandInSite['requests'] = [];
  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { url: path = '/', headers } = request;
    requests.push({ path, at: Date.now(), headers });
    const answer = await handler(path, response, request);
    if (typeof answer === 'object') return;
    response.writeHead(answer === undefined ? 404 : 200, {
      'content-type': 'text/html; charset=utf-8',
    });
    response.end(answer);
  }
  const server = createServer((request, response) => void serve(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    url: `http://${host}`,
    host,
    requests,
    paths: () => requests.map(({ path }) => path).filter((path) => path !== '/robots.txt'),
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** An address, or an address and its text. */
export type PageLink = string | [href: string, text: string];

function linkList(links: PageLink[]): string {
  const items = links.map((link) => {
    const [href, text] = typeof link === 'string' ? [link, '更多'] : link;
    return `<li><a href="${escapeHtml(href)}">${escapeHtml(text)}</a></li>`;
  });
  return `<ul class="list">${items.join('\n')}</ul>`;
}

export function listPage(links: PageLink[], head = ''): string {
  return `<!doctype html><html><head><title>云岚日报</title>${head}</head>
<body>${linkList(links)}</body></html>`;
}

function inventedBody(title: string): string[] {
  return [
    `记者从云岚市有关部门获悉，${title}，相关工作已经按照计划有序展开，预计将在年内取得阶段性成果。`,
    '据介绍，这项工作筹备了将近两年，其间多次征求附近居民和有关单位的意见，并且对方案作了三次修改。',
    '有关负责人表示，下一步将继续听取各方面的建议，及时向社会公布进展，确保各项安排落到实处。',
  ];
}

export interface ArticleParts {
  title: string;
  paragraphs?: string[];
  publishedAt?: string;
  links?: PageLink[];
  /** More markup for the end of the page. */
  footer?: string;
}

export function articlePage(parts: ArticleParts): string {
  const { title, paragraphs = inventedBody(title), links = [], footer = '' } = parts;
  return `<!doctype html><html><head><title>${escapeHtml(title)}_云岚日报</title></head><body>
<div class="main"><h1>${escapeHtml(title)}</h1>
<div class="info">${parts.publishedAt ?? '2026-03-02 09:30'} 来源：云岚日报</div>
<div class="content">${paragraphs.map((text) => `<p>${escapeHtml(text)}</p>`).join('\n')}</div></div>
<div class="sidebar">${linkList(links)}</div>${footer}</body></html>`;
}

import { escapeHtml, html, reply, type PortalResponse } from './http';
import type { PortalArticle } from './world';

const NOTICE = '<div class="site-notice">模拟站点：本页的新闻、地名和机构均为虚构</div>';

/**
 * As on the real portals, counts are filled in after the page has loaded. `navigateInPage(url)`
 * changes the address at once and the content a moment later, as a single-page site does.
 */
const SCRIPT = `<script>
function renderLate() {
  setTimeout(() => {
    for (const holder of document.querySelectorAll('[data-late]')) {
      holder.innerHTML = decodeURIComponent(holder.dataset.late);
      delete holder.dataset.late;
    }
  }, 600);
}
async function navigateInPage(url) {
  history.pushState(null, '', url);
  const bytes = await (await fetch(url)).arrayBuffer();
  const isGbk = new TextDecoder().decode(bytes.slice(0, 100)).includes('charset="gbk"');
  const text = new TextDecoder(isGbk ? 'gbk' : 'utf-8').decode(bytes);
  const next = new DOMParser().parseFromString(text, 'text/html');
  await new Promise((resolve) => setTimeout(resolve, 400));
  document.head.replaceChildren(...next.head.childNodes);
  document.body.replaceChildren(...next.body.childNodes);
  renderLate();
}
renderLate();
</script>`;

/** The attribute that has an element's content put in by the page's script. */
export function late(content: string | number | undefined): string {
  return content === undefined ? '' : `data-late="${encodeURIComponent(content)}"`;
}

export function bodyHtml(article: PortalArticle): string {
  return article.paragraphs.map((paragraph) => `<p>${escapeHtml(paragraph)}</p>`).join('');
}

export function bodyElement(article: PortalArticle, tag: string, attributes: string): string {
  return article.lateBody
    ? `<${tag} ${attributes} ${late(bodyHtml(article))}></${tag}>`
    : `<${tag} ${attributes}>${bodyHtml(article)}</${tag}>`;
}

export function articlePage(
  article: PortalArticle,
  parts: { siteName: string; head: string; body: string },
): PortalResponse {
  const charset = article.gbk ? 'gbk' : 'utf-8';
  const page = `<!DOCTYPE html><html lang="zh-CN"><head><meta charset="${charset}">
<title>${escapeHtml(article.title)}_${parts.siteName}</title>
<meta property="og:type" content="news">
<meta property="og:title" content="${escapeHtml(article.title)}">
${parts.head}</head><body>
<header>${NOTICE}<nav><a href="/">首页</a> <a href="/china/">国内</a> <a href="/world/">国际</a></nav></header>
${parts.body}
<footer><a href="/about/">关于我们</a> <a href="/contact/">联系方式</a></footer>${SCRIPT}</body></html>`;
  return reply(page, 'text/html', charset);
}

export function plainPage(title: string, body: string): PortalResponse {
  return html(`<!DOCTYPE html><html lang="zh-CN"><head><title>${title}</title></head>
<body><header>${NOTICE}</header>${body}${SCRIPT}</body></html>`);
}

/** A front page: headlines to click, and the data that an adapter reads. */
export function frontPage(
  title: string,
  links: { url: string; title: string }[],
  data = '',
): PortalResponse {
  const items = links.map((link) => `<li><a href="${link.url}">${escapeHtml(link.title)}</a></li>`);
  return plainPage(title, `<ul>${items.join('')}</ul><script>${data}</script>`);
}

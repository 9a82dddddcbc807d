import type { Body } from './body';
import type { Declared } from './declared';
import type { Layout, Line } from './layout';
import type { Page } from './page';
import { isByline, isDatedLink, isSentence, isSignOff } from './prose';
import { namesOf } from './roles';
import { sizeOf } from './text';

export interface Findings {
  page: Page;
  layout: Layout;
  declared: Declared;
  headline?: Line;
  title: string;
  body: Body;
  isDated: boolean;
  isCredited: boolean;
}

const HOME_PATH = /^https?:\/\/[^/]+\/?(?:(?:index|default|home)\.\w+)?(?:#.*)?$/i;
const OTHER_ADDRESS =
  /\/\/(?:[\w.-]{0,40}bbs\w{0,20}|forums?|club|discuss|tieba|community|item|shop|docs|wiki|baike|search|passport|login|mail)\.|\/(?:forums?|threads?|viewthread|viewtopic|group\/topic|topics?\/\d+|questions?|wiki|products?|collections|search|login|tags?|category|docs|faq|ask|chapter|jobs?)(?:[/.?-]|$)/i;
/** A channel or a page of its list: an article's address has a number or a slug of its own. */
const CHANNEL_PATH =
  /^https?:\/\/[^/]+(?:\/[a-z]{2,12}){1,3}\/(?:(?:index|list)(?:_\d{1,3})?\.\w+)?$|\/(?:page|users?|u|author)\/\d+\/?$/i;
const OTHER_TYPE =
  /product|discussionforumposting|qapage|question|searchresultspage|collectionpage|profile|softwareapplication|movie|book/;
const OTHER_SOFTWARE =
  /discuz|phpwind|phpbb|vbulletin|discourse|flarum|xenforo|mediawiki|sphinx|docusaurus|mkdocs|gitbook|vuepress|vitepress/i;
const OTHER_TITLE =
  /(?:[论論][坛壇]|社[区區]|贴吧|百科|[问問]答|商城|搜索|文档|forums?|documentation)(?: ?[-_|,，]|$)/i;
const OTHER_MARKUP = /(?<![a-z])(?:question|thread|forum|bbs|product|goods)/;
const FORUM_WORDS =
  /^(?:[只仅]看[该楼作]|[正倒]序[看浏]|精华$|回应$|加入小组|#\d+$|[楼樓]主|[发發]表[于於]|回[复覆]|[发發]新?帖|回帖|\d+ ?[楼樓#]$|沙发$|板凳$|使用道具|积分|帖子)/gm;
const COMMUNITY_WORDS =
  /发帖|帖子|[版板]块|问答|提问|回答|小组|粉丝|积分|签到|楼主|回复|私信|精华|主题/g;
const NEWSROOM_WORDS = /新[闻聞]|要闻|[资資][讯訊]|动态|公告|[记記]者|[编編][辑輯]|正文|财经/g;
const SHOP_WORDS =
  /^(?:加入[购購]物[车車]|立即[购購][买買]|商品详情|产品(?:详情|参数)|(?:当前|您的|您现在的)位置.*产品(?:中心|展示)|add to (?:cart|bag|basket))/gim;
/** The fields and buttons of a vacancy, a download, a book, a recipe or a reference entry. */
const CATALOGUE_WORDS =
  /(?:申请|收藏)职位|职位描述|任职要求|投递简历|(?:软件|应用|游戏)(?:大小|语言|授权|截图)|(?:立即|高速|本地)下载|[上下]一章|加入书架|本词条|词条(?:统计|标签)|参考资料$|我来答|最佳答案|[个条]回答|^[主辅]料|在线(?:询价|咨询)|起订量|供货总量/gm;
const SITE_PAGE_TITLE =
  /^[^ ，：]{0,12}(?:[隐隱]私[权權]?(?:保护)?(?:政策|[声聲]明)|(?:用户|服务|使用)(?:协议|条款)|(?:[关關][于於]|[联聯][系繫絡])我[们們]|(?:公司|企业|学校|学院|医院)(?:简介|概况))$/;
const DATELINE = /[日网網报報社经技乐育][电電讯訊][ （(，]|[记記]者|[报報][道導]|原标题/;
const DATE = /\d{4}[-/.年]\d\d?[-/.月]\d\d?|\d\d-\d\d \d\d:\d\d/;

/** The page's menus, buttons and labels, one a line. */
function labelsOf({ lines }: Layout): string {
  const labels = lines.filter(({ text }) => text.length < 150 && !text.includes('。'));
  return labels.map(({ text }) => text).join('\n');
}

/** How many different ones of these words the labels use. */
function countWords(labels: string, words: RegExp): number {
  const found = labels.match(words) ?? [];
  return new Set(found.map((word) => word.replace(/\d+/, ''))).size;
}

function speaksAsCommunity(labels: string): boolean {
  const count = countWords(labels, COMMUNITY_WORDS);
  return count >= 2 && count > countWords(labels, NEWSROOM_WORDS);
}

function isSignedOff({ layout, body }: Findings): boolean {
  const last = body.lines.at(-1);
  return last !== undefined && layout.lines.slice(last.index, last.index + 15).some(isSignOff);
}

/** All that marks a notice of two lines, or a report made of pictures. */
function hasBylineUnderHeadline({ layout, headline }: Findings): boolean {
  const next = headline && layout.lines[headline.index + 1];
  return next !== undefined && next.linkShare < 0.4 && isByline(next);
}

/** Whether the site or channel in `<title>` calls itself a forum, a shop or the like. */
function isTitledOtherwise({ page, title }: Findings): boolean {
  return OTHER_TITLE.test(title.length < 8 ? page.title : page.title.replace(title, ''));
}

/** The ids and classes of a line's block and of the three around it. */
function namesAround(line?: Line): string {
  const names: string[] = [];
  for (let box = line?.box; box?.element && names.length < 4; box = box.parent) {
    names.push(namesOf(box.element));
  }
  return names.join(' ');
}

/** Summaries under linked headlines, or rows with a date each. */
function readsAsList({ layout, body }: Findings): boolean {
  const first = body.lines[0];
  const last = body.lines.at(-1);
  if (!first || !last || layout.lines[first.index] !== first) return false;
  const span = layout.lines.slice(first.index, last.index + 1);
  const sentences = body.lines.filter(isSentence).length;
  const isLink = span.map((line) => (line.linkShare > 0.7 && line.size > 8) || isDatedLink(line));
  // A few related links in one block are common inside a report.
  const blocks = isLink.filter((is, place) => is && !isLink[place - 1]).length;
  const linked = isLink.filter(Boolean).length;
  const links = blocks === 1 && linked < 10 ? 0 : linked;
  const dates = span.filter(
    ({ text, box }, place) =>
      !isLink[place] && box.element?.name !== 'tr' && text.length < 50 && DATE.test(text),
  ).length;
  const cutShort = body.lines.filter(({ text }) => /(?:\.\.\.|[^…]…)\]?$/.test(text)).length;
  return Math.max(links, dates, cutShort) >= Math.max(4, sentences * 0.6);
}

/** Linked headlines that an editor has put together under a headline and byline of their own. */
function isRoundUp(findings: Findings): boolean {
  const { headline, isCredited } = findings;
  return (
    headline?.linkShare === 0 &&
    isCredited &&
    hasBylineUnderHeadline(findings) &&
    isSignedOff(findings)
  );
}

/** Rows of dated links where the report should be, with at most an introduction or a footer. */
function opensWithList({ layout: { lines }, headline, body, isCredited }: Findings): boolean {
  if (body.prose >= 200 || (headline && isCredited)) return false;
  const opening = headline
    ? lines.slice(headline.index + 1, headline.index + 11)
    : lines.slice(0, body.lines[0]?.index);
  return opening.filter(isDatedLink).length >= 8;
}

/** Each sign of a news article, or of something else, with its weight. */
const SIGNS: [number, (findings: Findings, labels: string) => boolean][] = [
  [1, (findings) => findings.body.prose >= 40 || hasBylineUnderHeadline(findings)],
  [1, ({ body }) => body.prose >= 200],
  [-3, ({ body }) => body.prose < 15 && body.pictures.length === 0],
  [1, ({ headline }) => headline !== undefined],
  [1, ({ title }) => sizeOf(title) >= 8],
  [2, ({ isDated }) => isDated],
  [1, ({ isCredited }) => isCredited],
  [1, ({ body }) => body.lines.slice(0, 3).some(({ text }) => DATELINE.test(text.slice(0, 60)))],
  [1, ({ declared }) => declared.types.some((type) => /article|news|blogposting/.test(type))],
  [1, isSignedOff],
  [-4, ({ page }) => HOME_PATH.test(page.url)],
  [-2, ({ page }) => OTHER_ADDRESS.test(page.url)],
  [-2, ({ page }) => CHANNEL_PATH.test(page.url)],
  [-2, isTitledOtherwise],
  [-2, (_, labels) => speaksAsCommunity(labels)],
  [-3, ({ declared }) => declared.types.some((type) => OTHER_TYPE.test(type))],
  [-3, ({ page }) => OTHER_SOFTWARE.test(page.meta('generator') ?? '')],
  [-3, (_, labels) => countWords(labels, FORUM_WORDS) >= 3],
  [-3, (_, labels) => countWords(labels, SHOP_WORDS) >= 1],
  [-3, (_, labels) => countWords(labels, CATALOGUE_WORDS) >= 3],
  [-3, ({ title }) => SITE_PAGE_TITLE.test(title)],
  [-3, (findings) => readsAsList(findings) && !isRoundUp(findings)],
  [-3, opensWithList],
  [-3, ({ title }) => /^第.{1,8}章 /.test(title)],
  [-2, ({ page }) => page.named('pre').length >= 2],
  [-2, ({ headline }) => OTHER_MARKUP.test(namesAround(headline))],
];

const ENOUGH = 5;

export function isNewsArticle(findings: Findings): boolean {
  const labels = labelsOf(findings.layout);
  const seen = SIGNS.filter(([, isSeen]) => isSeen(findings, labels));
  return seen.reduce((sum, [weight]) => sum + weight, 0) >= ENOUGH;
}

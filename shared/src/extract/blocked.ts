import type { Body } from './body';
import type { Layout, Line } from './layout';
import type { Page } from './page';
import type { Findings } from './verdict';

export type Block = 'deleted' | 'login' | 'captcha';

const NOTICES: [Block, RegExp][] = [
  [
    'captcha',
    /(?:安全|人机|滑块|身份)验证|(?:[请請][输輸]入|填写).{0,6}[验驗][证證][码碼]|完成.{0,4}验证|拖动.{0,4}滑块|(?:环境|访问|流量|请求).{0,4}(?:异常|过于频繁)|captcha|verify (?:that )?you are (?:a )?human|^just a moment|checking your browser|are you a robot/i,
  ],
  [
    'deleted',
    /(?:文章|[内內]容|[页頁]面|[网網][页頁]|新[闻聞]|稿件|微博|视频|链接|信息|帐号|账号).{0,10}(?:不存在|[删刪]除|下[线架線]|失效|找不到|走丢|不见了|[无無]法查看|被屏蔽|未找到|没有?找到)|(?:找不到|没有?找到|未找到).{0,10}(?:[页頁]面|[网網][页頁]|文章)|^404\b|\b404 ?(?:not found|error|错误|页面)|(?:page|article) (?:was )?(?:not found|has been removed|no longer)/i,
  ],
  [
    'login',
    /^(?:用[户戶]|[会會][员員]|[账帐]号)?登[录錄入陆](?:$| ?[-_|/])|[请請需]要?先?登[录錄入陆]|登[录錄入陆][后後].{0,4}(?:查看|[阅閱][读讀]|[继繼][续續]|访问)|sina visitor system|^(?:log|sign) ?in(?:$| ?[-|])|(?:log|sign) ?in to (?:continue|read|view)/i,
  ],
];

/** A page with more running text than this has something to read, whatever else it says. */
const MAX_NOTICE_PROSE = 120;
const MAX_NOTICE_LINES = 40;

function listsHeadlines(lines: Line[]): boolean {
  return lines.filter(({ text, linkShare }) => linkShare > 0.5 && text.length >= 10).length >= 4;
}

/** What a page without a dated report shows instead. A report about a deleted post is no notice. */
export function findBlock({
  page,
  layout: { lines },
  body,
  title,
  isDated,
}: Findings): Block | undefined {
  if (isDated && body.prose >= 40) return undefined;
  const noticeIn = (texts: string[]): Block | undefined =>
    NOTICES.find(([, notice]) => texts.some((text) => text.length < 100 && notice.test(text)))?.[0];

  const titled = noticeIn([page.title, title]);
  if (body.prose > MAX_NOTICE_PROSE) {
    return body.prose < 500 && page.title.length < 16 ? titled : undefined;
  }
  // Portals hide a sign-in form in every page, so only a bare page is judged by all of its text.
  const shown = lines.length > MAX_NOTICE_LINES ? body.lines : lines;
  const texts = shown
    .filter(({ linkShare, box }) => linkShare < 0.5 && !box.role)
    .map(({ text }) => text);
  const asksPassword =
    lines.length <= MAX_NOTICE_LINES &&
    !listsHeadlines(lines) &&
    page.named('input').some(({ attribs }) => attribs.type === 'password');
  return titled ?? (asksPassword ? 'login' : noticeIn(texts));
}

/** Whether the page has scripts, and next to nothing to read or follow without them. */
export function isShell(page: Page, { lines }: Layout, body: Body): boolean {
  return page.named('script').length > 0 && body.prose < 40 && !listsHeadlines(lines);
}

import { compile } from 'css-select';
import type { Totals } from '../../api/figures';
import type { SourceSelectors } from '../../api/tasks';
import { shownCount } from '../../sites/fields';
import type { Markup } from '../../sites/site';
import { CollectError } from '../fetcher';

export function isValidSelector(selector: string): boolean {
  try {
    compile(selector);
    return true;
  } catch {
    return false;
  }
}

export function checkSelectors(selectors: SourceSelectors = {}): void {
  for (const [name, selector] of Object.entries(selectors)) {
    if (selector && !isValidSelector(selector)) {
      throw new CollectError('format', `The selector for ${name} is not valid CSS: ${selector}`);
    }
  }
}

const LABELS = {
  views: '阅读|浏览|点击|人气|views?|reads?',
  comments: '评论|跟[帖贴]|回复|comments?',
};
const NUMBER = String.raw`\d[\d,.]*\s?[千万萬亿億kw]?`;

/** An element may hold a date or other counts too. Among several numbers, the label decides. */
function countIn(text: string, label: string): number | undefined {
  const numbers = text.match(new RegExp(NUMBER, 'gi')) ?? [];
  if (numbers.length <= 1) return shownCount(text);
  const labelFirst = new RegExp(String.raw`(?:${label})[量数次]{0,2}[\s:：(（]*(${NUMBER})`, 'i');
  const labelLast = new RegExp(String.raw`(${NUMBER})\s?[人次条]?(?:${label})`, 'i');
  const labelsComeLast =
    /[a-z\p{Script=Han}]$/iu.test(text) && !/\d\s?[千万萬亿億kw次条]$/i.test(text);
  const [likely, other] = labelsComeLast ? [labelLast, labelFirst] : [labelFirst, labelLast];
  return shownCount((likely.exec(text) ?? other.exec(text))?.[1]);
}

/** The counts that the user's selectors point to. */
export function selectedCounts(page: Markup, selectors: SourceSelectors): Totals {
  const counts: Totals = {};
  for (const name of ['views', 'comments'] as const) {
    const selector = selectors[name];
    if (selector) counts[name] = countIn(page.text(selector)?.slice(0, 200) ?? '', LABELS[name]);
  }
  return counts;
}

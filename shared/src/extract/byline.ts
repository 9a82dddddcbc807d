import type { Body } from './body';
import type { Layout, Line } from './layout';
import { sizeOf } from './text';

/** The short lines where a page names its time, source and author, the likeliest first. */
export interface Byline {
  /** Around the headline, and at the top of the body. */
  above: Line[];
  /** At the end of the body, and just after it. */
  below: Line[];
}

export function findByline({ lines }: Layout, headline: Line | undefined, body: Body): Byline {
  const short = (start: number, end: number): Line[] =>
    lines
      .slice(Math.max(0, start), Math.max(0, end))
      .filter(
        ({ text, box }) =>
          text.length < 200 &&
          sizeOf(text) < 140 &&
          !text.includes('。') &&
          box.role !== 'comments',
      );

  const isOnPage = body.lines[0] !== undefined && lines[body.lines[0].index] === body.lines[0];
  const first = isOnPage ? body.lines[0]?.index : undefined;
  const last = isOnPage ? body.lines.at(-1)?.index : undefined;
  const top = headline?.index ?? (first ?? 0) - 6;
  const bodyStart = Math.max(top, first ?? top + 8);
  return {
    above: [
      ...short(top + 1, Math.min(bodyStart + 3, top + 20)),
      ...short(top - 5, top).reverse(),
      ...short(Math.max(top + 20, bodyStart - 8), bodyStart + 3),
    ],
    below: last === undefined ? [] : short(Math.max(top + 1, last - 2), last + 9),
  };
}

const FIELD_NAMES =
  '作者|[来來]源|(?:[责責]任)?[编編][辑輯]|[责責][编編]|(?:[发發][布佈表]|更新)?(?:[时時][间間]|日期)|' +
  '[浏瀏][览覽]|[点點][击擊]|[阅閱][读讀]|访问|字[号號体]|分享|[举舉][报報]|打印|[评評][论論]';
const VALUE_END = new RegExp(
  `(?:${FIELD_NAMES})(?:[量数次]{0,2} ?[:：]| |$)|[|丨｜【[\\]】]|\\d{4}[-/.年]|\\d\\d?:\\d\\d`,
);
const SOURCE =
  /(?<!(?:[图圖]片?|数据|资料|资金|视频))(?:[来來] ?源[于於]?|出处|稿源|来自|\bsource) ?[:：丨|/] ?/i;
const AUTHOR = /(?:作 ?者|撰[文稿]|[记記]者) ?[:：丨|/] ?|^文 ?[丨|/] ?|^by /i;
const REPORTER = /[（(][^（()）]{0,10}?[记記]者 ?([\p{sc=Han} 、]{2,20})[)）]/u;

/** A name ends at the next field, at a space after Chinese, or at a bracket that it did not open. */
function nameAtStart(text: string): string | undefined {
  const [field = ''] = text.split(VALUE_END, 1);
  const [name = ''] = field.split(/(?<=[^ -~]) /, 1);
  const closed = /[(（]/.test(name) ? name : name.replace(/[)）].*/, '');
  return closed.length <= 50 && /\p{L}/u.test(closed) && !/^(?:未知|佚名|本站|原创)$/.test(closed)
    ? closed.trim()
    : undefined;
}

function labelled(label: RegExp, { above, below }: Byline, lines: Line[]): string | undefined {
  for (const { text, index } of [...above, ...below]) {
    const match = label.exec(text);
    if (!match) continue;
    const rest = text.slice(match.index + match[0].length) || lines[index + 1]?.text;
    const name = nameAtStart(rest?.slice(0, 200) ?? '');
    if (name) return name;
  }
  return undefined;
}

/** The outlet credited by a label (来源：新华社), or standing beside the time as many portals put it. */
export function findSource(byline: Byline, { lines }: Layout): string | undefined {
  const besideTime =
    /\d\d:\d\d(?::\d\d)? ?([^\s\d:：]{1,14}(?:[网網报報社刊线台]|新[闻聞]|财经|科技|娱乐|体育|客户端))(?: |$)/;
  return (
    labelled(SOURCE, byline, lines) ??
    byline.above.map(({ text }) => besideTime.exec(text)?.[1]).find(Boolean)
  );
}

export function findAuthor(byline: Byline, { lines }: Layout, body: Body): string | undefined {
  const ends = [body.lines[0]?.text.slice(0, 80), body.lines.at(-1)?.text.slice(-80)];
  return labelled(AUTHOR, byline, lines) ?? REPORTER.exec(ends.join('\n'))?.[1]?.trim();
}

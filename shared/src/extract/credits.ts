import type { Body } from './body';
import type { Byline } from './byline';
import type { Declared } from './declared';
import type { Layout, Line } from './layout';
import { isSignOff } from './prose';
import { namesOf } from './roles';

const FIELD_NAMES =
  '作者|[来來]源|(?:[责責]任)?[编編][辑輯]|[责責][编編]|(?:[发發][布佈表]|更新)?(?:[时時][间間]|日期)|' +
  '[浏瀏][览覽]|[点點][击擊]|[阅閱][读讀]|访问|字[号號体]|分享|[举舉][报報]|打印|[评評][论論]';
const VALUE_END = new RegExp(
  `(?:${FIELD_NAMES})(?:[量数次]{0,2} ?[:：]| |$)|[|丨｜【[\\]】]|\\d{4}[-/.年]|\\d\\d?:\\d\\d`,
);
const SOURCE =
  /(?<!(?:[图圖]片?|数据|资料|资金|视频))(?:[来來] ?源[于於]?|出处|稿源|\bsource) ?[:：丨|/] ?/i;
const AUTHOR = /(?:作 ?者|撰[文稿]|[记記]者) ?[:：丨|/] ?|^文 ?[丨|/] ?|^by /i;
const OUTLET = '[^\\s\\d:：·|]{1,14}(?:[网網报報社刊线台]|新[闻聞]|财经|科技|娱乐|体育|客户端)';
const OUTLET_BESIDE_TIME = new RegExp(
  `\\d:\\d\\d[ ·|]{0,3}(${OUTLET})(?: |$)|^(${OUTLET}) ?(?:\\d{4}\\D|$)`,
);
const REPORTER = /[（(][^（()）]{0,10}?[记記]者 ?([\p{sc=Han} 、]{2,20})[)）]/u;

/** A name ends at the next field, at a space after Chinese, or at a bracket that it did not open. */
function nameAtStart(text: string): string | undefined {
  const [field = ''] = text.split(VALUE_END, 1);
  const [name = ''] = field.split(/(?<=[^ -~]) /, 1);
  const closed = /[(（]/.test(name) ? name : name.replace(/[)）].*/, '');
  return closed.length <= 50 &&
    /\p{L}/u.test(closed) &&
    !/^(?:未知|佚名|本站|(?:本站)?原创|网络整理|admin)$|[:：]$/.test(closed)
    ? closed.replace(/^(?:本[报网])?记者(?=..)/, '').trim()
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

/** The name in a line that the page's markup calls a source or an author. */
function markedAs(name: RegExp, { above }: Byline): string | undefined {
  const line = above.find(
    ({ holder, text }) => holder && name.test(namesOf(holder)) && !/[:：\d]/.test(text),
  );
  return line && nameAtStart(line.text);
}

/** The outlet credited by a label (来源：新华社), or standing beside the time as many portals put it. */
export function findSource(
  byline: Byline,
  { lines }: Layout,
  declared: Declared,
): string | undefined {
  const besideTime = byline.above
    .filter(({ text, index }) => /\d:\d\d/.test(text + (lines[index + 1]?.text.slice(0, 30) ?? '')))
    .flatMap(({ text }) => OUTLET_BESIDE_TIME.exec(text)?.slice(1) ?? [])
    .find(Boolean);
  return (
    labelled(SOURCE, byline, lines) ?? markedAs(/source/, byline) ?? besideTime ?? declared.source
  );
}

export function findAuthor(
  byline: Byline,
  { lines }: Layout,
  declared: Declared,
  body: Body,
): string | undefined {
  const ends = [body.lines[0]?.text.slice(0, 80), body.lines.at(-1)?.text.slice(-80)];
  const shown = labelled(AUTHOR, byline, lines) ?? REPORTER.exec(ends.join('\n'))?.[1]?.trim();
  const { author } = declared;
  if (shown || !author) return shown;

  // Many sites declare themselves, the credited outlet or the editor as the author.
  const others = [
    ...declared.titles,
    declared.source,
    ...byline.below.filter(isSignOff).map(({ text }) => text),
  ];
  const isSomeoneElse =
    /[@/]|[网網报報]$/.test(author) || others.some((text) => text?.includes(author));
  return isSomeoneElse ? undefined : nameAtStart(author);
}

import { VERDICTS, type Check, type CheckReport } from '../api/source-check';
import type { TaskFailure } from '../api/tasks';
import { failureReason, failureRemedy } from './failures';
import { defineMessages } from './i18n';

const t = defineMessages({
  zh: {
    heading: '新闻风向标 {version} 采集源检查，{time}',
    tally: '正常 {ok}，已停更 {stale}，出错 {failed}，需要浏览器 {browser}',
    items: '{n} 条',
    newest: '最新一条 {time}',
    fallback: '首选接口不可用，已改用备用接口',
    staleReason: '列表还能打开，但很久没有新内容',
    staleRemedy: '站点可能已弃用它，请改用该站点的其他列表。',
    browserReason: '只有浏览器能读取它',
    browserRemedy: '请打开一个已配对、并已授权该站点的浏览器。',
  },
  en: {
    heading: 'Newsvane {version} source check, {time}',
    tally: '{ok} working, {stale} stale, {failed} failing, {browser} for a browser',
    items: '{n} item | {n} items',
    newest: 'newest {time}',
    fallback: 'Its first endpoint failed, and another answered',
    staleReason: 'The list answers, but has had nothing new for a long time',
    staleRemedy: 'The site may have abandoned it: use another of its lists.',
    browserReason: 'Only a browser can read it',
    browserRemedy: 'Open a paired browser that has been granted this site.',
  },
});

/** What keeps a source from delivering, and what to do about it. */
export interface Trouble {
  reason: string;
  remedy: string;
  /** In the collector's own words. */
  detail?: string;
}

export function explainTrouble(trouble: TaskFailure | 'stale' | 'browser'): Trouble {
  if (typeof trouble === 'string') {
    return { reason: t(`${trouble}Reason`), remedy: t(`${trouble}Remedy`) };
  }
  const { cause, message } = trouble;
  const reason = failureReason(cause);
  const saysMore = message !== `${reason}.`;
  return { reason, remedy: failureRemedy(cause), detail: saysMore ? message : undefined };
}

function describeFallback({ cause, message }: TaskFailure): string {
  return `${t('fallback')} [${cause}] ${message}`;
}

function tallyOf(checks: Check[]): string {
  const count = (wanted: Check['verdict']): number =>
    checks.filter(({ verdict }) => verdict === wanted).length;
  return t('tally', {
    ok: count('ok'),
    stale: count('stale'),
    failed: count('failed'),
    browser: count('browser'),
  });
}

const VERDICT_WIDTH = Math.max(...VERDICTS.map(({ length }) => length)) + 2;

function toMinute(time: string): string {
  return `${time.slice(0, 16)}Z`;
}

function notesOn({ verdict, failure, fallback }: Check): string[] {
  const trouble = failure ?? (verdict === 'stale' || verdict === 'browser' ? verdict : undefined);
  const explained = trouble && explainTrouble(trouble);
  return [
    explained?.reason,
    failure && `[${failure.cause}] ${failure.message}`,
    explained && `→ ${explained.remedy}`,
    fallback && describeFallback(fallback),
  ].filter((note) => note !== undefined);
}

function linesOf(check: Check): string[] {
  const { site, part, verdict, itemCount, newestItemAt } = check;
  const facts = [
    `${site}/${part}`,
    itemCount !== undefined && t('items', { n: itemCount }),
    newestItemAt && t('newest', { time: toMinute(newestItemAt) }),
  ];
  return [
    verdict.padEnd(VERDICT_WIDTH) + facts.filter(Boolean).join('  '),
    // A site's reply may be quoted, and must not command a terminal.
    ...notesOn(check).map((note) => ' '.repeat(VERDICT_WIDTH + 2) + note.replace(/\p{Cc}+/gu, ' ')),
  ];
}

/** Plain text for a bug report, the worst first. Ids and causes are the same in every language. */
export function reportAsText({ version, checkedAt, checks }: CheckReport): string {
  const rank = ({ verdict }: Check): number => VERDICTS.indexOf(verdict);
  const lines = checks.toSorted((a, b) => rank(a) - rank(b)).flatMap(linesOf);
  const heading = t('heading', { version, time: toMinute(checkedAt) });
  return [heading, tallyOf(checks), '', ...lines].join('\n');
}

import { TOTAL_FIGURES, type TotalFigure } from '@newsvane/shared/api/figures';
import type { ArticleRow } from '@newsvane/shared/api/reader';
import {
  formatClock,
  formatMonthDay,
  formatPercent,
  formatShortTime,
  formatTime,
} from '@newsvane/shared/ui/format';
import { language } from '@newsvane/shared/ui/i18n';
import { siteName } from '@newsvane/shared/ui/names';
import { figureName, word } from '@newsvane/shared/ui/words';
import { dayOf, type Time } from '@newsvane/shared/ui/zone';
import { groupBy } from '@newsvane/shared/values/collections';
import { DAY } from '@newsvane/shared/values/time';
import type { Axis } from '../../attention/axis';
import type { Period } from '../../attention/period';
import type { Block, Cell } from '../document';
import type { Facts, ReadArticle } from '../facts/facts';
import { t } from './messages';

const MOST_NAMES = 12;

export function series(items: readonly string[]): string {
  return items.join(language.value === 'zh' ? '、' : ', ');
}

export function sentences(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(language.value === 'zh' ? '' : ' ');
}

export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function outletName(site: string): string {
  return siteName(site) || t('unnamed');
}

export function outletNames(sites: readonly string[]): string {
  const names = series(sites.slice(0, MOST_NAMES).map(outletName));
  return sites.length > MOST_NAMES ? t('andOthers', { names, n: sites.length }) : names;
}

/** With its year, for a report is read later too. */
export function fullTime(time: Time): string {
  return formatTime(time, 0);
}

export function spanOf({ from, to }: Period, format: (time: Time) => string = fullTime): string {
  const end = dayOf(from) === dayOf(to) ? formatClock(to) : format(to);
  return t('span', { from: format(from), to: end });
}

export function stepPeriod({ start, stepMs }: Axis, step: number): Period {
  return { from: start + step * stepMs, to: start + (step + 1) * stepMs };
}

export function stepName(axis: Axis, step: number): string {
  const { from } = stepPeriod(axis, step);
  // Noon is on the same day whichever way the clocks have changed since the start.
  return axis.stepMs < DAY ? formatShortTime(from) : formatMonthDay(from + DAY / 2);
}

/** A percentage of next to nothing would alarm for no reason, so small counts give a difference. */
export function changeOf({ now, before }: { now: number; before: number }): string {
  const sign = ['−', '±', '+'][Math.sign(now - before) + 1];
  const size = Math.abs(now - before);
  return `${sign}${before < 10 ? word('articleCount', { n: size }) : formatPercent(size / before)}`;
}

export function figureTitle({ topic }: Facts, figure: TotalFigure): string {
  return t(topic.kind === 'story' ? 'totalOf' : 'growthOf', { figure: figureName(figure) });
}

/** Those that any of the articles has. */
export function knownFigures({ sumsOf, tracks }: Facts): TotalFigure[] {
  const { totals } = sumsOf(tracks);
  return TOTAL_FIGURES.filter((figure) => totals[figure] !== undefined);
}

export function hasReadings({ figures, lists }: Facts['trend']): boolean {
  return figures.length + lists.length > 0;
}

/** The first few. Each story gets one before any gets two, or one would crowd out the others. */
export function variedTop(articles: readonly ReadArticle[], limit: number): ReadArticle[] {
  const stories = [...groupBy(articles, ({ track }) => track.storyId).values()];
  const inTurn = new Set([...stories.flatMap(([first]) => first ?? []), ...articles]);
  const chosen = [...inTurn].slice(0, limit);
  return articles.filter((article) => chosen.includes(article));
}

export function articleTime({ view }: Facts, article: ArticleRow): string {
  return formatTime(article.newsTime, view.to);
}

export function headlineCell(article: ArticleRow, ...notes: (string | false)[]): Cell {
  const note = dotted(...notes, article.takenDownAt && word('takenDown'));
  return { text: article.title, url: article.url, note };
}

export function noteOfMore(all: number, shown: number): Block[] {
  return all > shown ? [{ type: 'note', text: t('more', { n: all - shown }) }] : [];
}

/** Says so when not every article was read. */
export function sampleNote({ articles, countedArticles }: Facts): string | false {
  return articles.length < countedArticles && t('readOnly', { n: articles.length });
}

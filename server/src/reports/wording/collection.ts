import { formatDuration, formatShortTime } from '@newsvane/shared/ui/format';
import { groupBy } from '@newsvane/shared/values/collections';
import type { Block, Section } from '../document';
import type { Comparison } from '../facts/comparison';
import type { Facts } from '../facts/facts';
import type { Gap } from '../facts/gaps';
import { t } from './messages';
import { noteOfMore, outletNames, sentences, spanOf } from './phrases';

const GAPS_SHOWN = 15;

function comparisonBlocks({ period, skipsHours, excluded }: Comparison): Block[] {
  const method = t('comparedWith', { period: spanOf(period) });
  const points = [...excluded].map(([why, sites]) => ({
    text: t(`excluded.${why}`, { sites: outletNames(sites) }),
  }));
  const blocks: Block[] = [
    { type: 'paragraph', text: sentences(method, skipsHours && t('skipsHours')) },
  ];
  return points.length > 0 ? [...blocks, { type: 'points', points }] : blocks;
}

/** The longest, in order of time. Sites that share a gap share its row. */
function gapBlocks(gaps: readonly Gap[]): Block[] {
  if (gaps.length === 0) return [{ type: 'paragraph', text: t('noGaps') }];
  const shared = [...groupBy(gaps, ({ from, to, cause }) => `${from} ${to} ${cause}`).values()];
  const rows = shared
    .flatMap((alike) => {
      const sites = [...new Set(alike.map(({ site }) => site))];
      return alike.slice(0, 1).map((gap) => ({ ...gap, sites, length: gap.to - gap.from }));
    })
    .sort((a, b) => b.length - a.length)
    .slice(0, GAPS_SHOWN)
    .sort((a, b) => a.from - b.from)
    .map((gap) => [
      { text: spanOf(gap, formatShortTime) },
      { text: formatDuration(gap.length) },
      { text: outletNames(gap.sites) },
      { text: t(`cause.${gap.cause}`) },
    ]);
  const columns = [
    { title: t('gap'), width: 35 },
    { title: t('length'), width: 12 },
    { title: t('sites'), width: 35 },
    { title: t('reason'), width: 18 },
  ];
  return [{ type: 'table', columns, rows }, ...noteOfMore(shared.length, rows.length)];
}

export function collectionSection(facts: Facts): Section {
  const { collectedSites, comparison, gaps } = facts;
  const hasSources = collectedSites.length > 0;
  const carried = facts.countedArticles - facts.published.length;
  const scope = sentences(
    hasSources ? t('collected', { sites: outletNames(collectedSites) }) : t('nothingCollected'),
    carried > 0 && t('carriedOver', { n: carried }),
  );
  return {
    title: t('collection'),
    blocks: [
      { type: 'paragraph', text: scope },
      ...(comparison ? comparisonBlocks(comparison) : []),
      ...(hasSources ? gapBlocks(gaps) : []),
    ],
  };
}

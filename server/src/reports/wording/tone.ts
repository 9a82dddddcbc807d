import { NO_MARK, type Mark } from '@newsvane/shared/api/marks';
import { formatExact, formatPercent } from '@newsvane/shared/ui/format';
import { groupBy } from '@newsvane/shared/values/collections';
import type { Block, Section } from '../document';
import type { Facts, ReadArticle } from '../facts/facts';
import { t } from './messages';
import {
  articleTime,
  dotted,
  headlineCell,
  noteOfMore,
  outletName,
  sampleNote,
  sentences,
  series,
  variedTop,
} from './phrases';

const TONES_SHOWN = ['positive', 'neutral', 'negative', null] as const;
const WORDS_SHOWN = 8;
const WORDS_IN_SUMMARY = 3;
const CONCERNS_SHOWN = 8;

function markOf({ topic }: Facts, articleId: number): Mark {
  return (topic.kind === 'watch' && topic.marks.get(articleId)) || NO_MARK;
}

function flaggedIn({ articles }: Facts): ReadArticle[] {
  return articles.filter(({ risks }) => risks.length > 0);
}

function commonRiskWords({ articles }: Facts, limit: number): string {
  const words = articles.flatMap(({ risks }) => risks.map(({ word }) => word));
  const counted = [...groupBy(words, String)].map(([word, uses]) => ({ word, n: uses.length }));
  const commonest = counted.sort((a, b) => b.n - a.n).slice(0, limit);
  return series(commonest.map((one) => t('keyword', one)));
}

function marksIn(facts: Facts): Mark[] {
  return facts.published.map(({ articleId }) => markOf(facts, articleId));
}

export function tonePoints(facts: Facts): string[] {
  const negative = marksIn(facts).filter(({ tone }) => tone === 'negative');
  const open = negative.filter(({ handled }) => !handled).length;
  const flagged = flaggedIn(facts).length;
  const words = commonRiskWords(facts, WORDS_IN_SUMMARY);
  return [
    negative.length > 0 && t('point.negative', { n: negative.length, open }),
    flagged > 0 && sentences(t('point.risks', { n: flagged, words }), sampleNote(facts)),
  ].filter((point) => point !== false);
}

function markBlocks(facts: Facts): Block[] {
  if (facts.topic.kind !== 'watch') return [];
  const marks = marksIn(facts);
  const figures = TONES_SHOWN.map((tone) => {
    const marked = marks.filter((mark) => mark.tone === tone).length;
    const note = formatPercent(marked / (marks.length || 1));
    return { label: t(`tone.${tone ?? 'none'}`), value: formatExact(marked), note };
  });
  return [
    { type: 'figures', figures },
    { type: 'note', text: t('toneNote') },
  ];
}

function riskBlocks(facts: Facts): Block[] {
  if (facts.riskWords.length === 0) return [{ type: 'paragraph', text: t('noRiskWords') }];
  const [n, flagged] = [facts.articles.length, flaggedIn(facts).length];
  const words = commonRiskWords(facts, WORDS_SHOWN);
  return [
    { type: 'paragraph', text: flagged ? t('risks', { flagged, n, words }) : t('noRisks', { n }) },
    { type: 'note', text: sentences(t('riskNote'), sampleNote(facts)) },
  ];
}

/** What analysts marked negative, then what has risk words and no mark yet. */
function concernBlocks(facts: Facts): Block[] {
  const concerns = [
    ...facts.articles.filter(({ id }) => markOf(facts, id).tone === 'negative'),
    ...flaggedIn(facts).filter(({ id }) => markOf(facts, id).tone === null),
  ];
  const rows = variedTop(concerns, CONCERNS_SHOWN).map((article) => {
    const { tone, handled } = markOf(facts, article.id);
    const words = series(article.risks.map(({ word }) => word));
    const inBody = article.risks.find(({ word }) => !article.title.includes(word));
    return [
      headlineCell(article, outletName(article.site), articleTime(facts, article)),
      {
        text: dotted(tone && t('tone.negative'), handled && t('handled'), words),
        note: inBody?.passage,
      },
    ];
  });
  if (rows.length === 0) return [];
  const columns = [
    { title: t('concern'), width: 52 },
    { title: t('reason'), width: 48 },
  ];
  return [{ type: 'table', columns, rows }, ...noteOfMore(concerns.length, rows.length)];
}

export function toneSection(facts: Facts): Section {
  const blocks = [...markBlocks(facts), ...riskBlocks(facts), ...concernBlocks(facts)];
  return { title: t('tone'), blocks: facts.articles.length > 0 ? blocks : [] };
}

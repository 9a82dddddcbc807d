import { TOTAL_FIGURES } from '@newsvane/shared/api/figures';
import {
  formatCount,
  formatExact,
  formatGrowth,
  formatIndex,
  formatPercent,
  UNKNOWN,
} from '@newsvane/shared/ui/format';
import { figureName, word } from '@newsvane/shared/ui/words';
import { groupBy } from '@newsvane/shared/values/collections';
import type { Story } from '../../stories/tables';
import type { Block, Cell, Column, Section } from '../document';
import type { Facts, ReadArticle } from '../facts/facts';
import { bestPlace, placesOf } from '../facts/figures';
import { t } from './messages';
import {
  articleTime,
  dotted,
  hasReadings,
  headlineCell,
  noteOfMore,
  outletName,
  outletNames,
  sampleNote,
  sentences,
  series,
  variedTop,
} from './phrases';

const OUTLETS_SHOWN = 12;
const ARTICLES_SHOWN = 10;

function numbers(title: string, width: number): Column {
  return { title, width, isNumber: true };
}

export function storiesSection({ topic, stories, articles }: Facts): Section {
  const columns = [
    { title: t('story'), width: 68 },
    numbers(word('articles'), 9),
    numbers(word('outlets'), 9),
    numbers(word('index'), 14),
  ];
  const rows = stories.map(({ story, tracks, score }, place) => {
    const sites = [...new Set(tracks.map(({ site }) => site))];
    const namesake = articles.find(
      (one) => one.story?.id === story.id && one.title === story.title,
    );
    return [
      { text: `${place + 1}. ${story.title}`, url: namesake?.url, note: outletNames(sites) },
      { text: formatExact(tracks.length) },
      { text: formatExact(sites.length) },
      { text: formatIndex(score.index) },
    ];
  });
  const isShown = topic.kind !== 'story' && rows.length > 0;
  return { title: t('leaders'), blocks: isShown ? [{ type: 'table', columns, rows }] : [] };
}

export function outletsSection({ published, comparison }: Facts): Section {
  const outlets = [...groupBy(published, ({ site }) => site)]
    .map(([site, ofSite]) => ({ site, articles: ofSite.length }))
    .sort((a, b) => b.articles - a.articles);
  const most = outlets[0]?.articles;
  if (!most) return { title: word('outlets'), blocks: [] };

  const compared = comparison?.sites ?? [];
  const rows = outlets.slice(0, OUTLETS_SHOWN).map(({ site, articles }) => {
    const both = compared.find((one) => one.site === site);
    return [
      { text: outletName(site) },
      { text: formatExact(articles), share: articles / most },
      { text: formatPercent(articles / published.length) },
      ...(compared.length > 0 ? [{ text: both ? `${both.before} → ${both.now}` : UNKNOWN }] : []),
    ];
  });
  const columns = [
    { title: t('outlet'), width: 26 },
    numbers(word('articles'), compared.length > 0 ? 37 : 63),
    numbers(t('share'), 11),
    ...(compared.length > 0 ? [numbers(t('comparable'), 26)] : []),
  ];
  return {
    title: word('outlets'),
    blocks: [{ type: 'table', columns, rows }, ...noteOfMore(outlets.length, rows.length)],
  };
}

export function keywordsSection(facts: Facts): Section {
  const words = facts.keywords.map((one) => t('keyword', { word: one.word, n: one.headlines }));
  const blocks: Block[] = [
    { type: 'paragraph', text: series(words) },
    { type: 'note', text: sentences(t('keywordsNote'), sampleNote(facts)) },
  ];
  return { title: t('keywords'), blocks: words.length > 0 ? blocks : [] };
}

function figuresOf(facts: Facts, { track }: ReadArticle): string {
  const { totals } = facts.sumsOf([track]);
  const format = facts.topic.kind === 'story' ? formatCount : formatGrowth;
  const rank = bestPlace(placesOf([track], facts.view))?.rank;
  return dotted(
    ...TOTAL_FIGURES.filter((figure) => totals[figure] !== undefined).map(
      (figure) => `${figureName(figure)} ${format(totals[figure])}`,
    ),
    rank ? t('bestRank', { rank }) : undefined,
  );
}

/** With no figures to go by, a story's articles are ranked by how much they are about it. */
function topOfStory({ articles, trend }: Facts, { keywords }: Story): ReadArticle[] {
  if (hasReadings(trend)) return articles;
  const hits = ({ title }: ReadArticle): number =>
    keywords.filter((one) => title.includes(one)).length;
  return articles.toSorted((a, b) => hits(b) - hits(a));
}

export function articlesSection(facts: Facts): Section {
  const { topic, articles } = facts;
  const isStory = topic.kind === 'story';
  const shown = variedTop(isStory ? topOfStory(facts, topic.story) : articles, ARTICLES_SHOWN);
  const figures = shown.map((article) => figuresOf(facts, article));
  const hasFigures = figures.some(Boolean);
  const rows = shown.map((article, index): Cell[] => [
    headlineCell(article, outletName(article.site), articleTime(facts, article)),
    ...(hasFigures ? [{ text: figures[index] || UNKNOWN }] : []),
  ]);
  const columns = [
    { title: t('headline'), width: hasFigures ? 64 : 100 },
    ...(hasFigures ? [{ title: t('figures'), width: 36 }] : []),
  ];
  const note = sentences(!hasFigures && t('noFigures'), !isStory && t('onePerStory'));
  const blocks: Block[] = [{ type: 'table', columns, rows }];
  if (note) blocks.unshift({ type: 'note', text: note });
  return { title: t('topArticles'), blocks: rows.length > 0 ? blocks : [] };
}

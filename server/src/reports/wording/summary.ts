import { formatCount, formatExact, formatShortTime, formatTime } from '@newsvane/shared/ui/format';
import { readingListName } from '@newsvane/shared/ui/names';
import { stateName, word } from '@newsvane/shared/ui/words';
import { sumOf } from '@newsvane/shared/values/collections';
import { DAY } from '@newsvane/shared/values/time';
import { articleCounts } from '../../attention/trend';
import type { Block, Figure, Section } from '../document';
import type { Facts } from '../facts/facts';
import { bestPlace, placesOf } from '../facts/figures';
import type { LeadingStory } from '../facts/leaders';
import { t } from './messages';
import {
  articleTime,
  changeOf,
  figureTitle,
  knownFigures,
  outletNames,
  sentences,
  spanOf,
  stepName,
  stepPeriod,
} from './phrases';
import { tonePoints } from './tone';

/** Fewer articles in the busiest step are no peak. */
const LEAST_PEAK = 3;

function distinct<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): number {
  return new Set(items.map(keyOf)).size;
}

function keyFigures(facts: Facts): Figure[] {
  const { topic, published, comparison, reprints, tracks } = facts;
  const { totals, coverage } = facts.sumsOf(tracks);
  const count = (label: string, amount: number, note: string = ''): Figure => ({
    label,
    value: formatExact(amount),
    note,
  });
  const change = comparison?.sites.length ? t('likeForLike', { change: changeOf(comparison) }) : '';
  const reprintIds = new Set(reprints.flatMap((family) => family.reprints.map(({ id }) => id)));
  const reprinted = tracks.filter(({ articleId }) => reprintIds.has(articleId)).length;
  const stories = distinct(published, ({ storyId }) => storyId);
  return [
    count(word('articles'), published.length, change),
    count(
      word('outlets'),
      distinct(published, ({ site }) => site),
    ),
    ...(topic.kind === 'story' ? [] : [count(t('stories'), stories)]),
    // Without texts no reprint can be found, so none is not zero.
    ...(reprinted > 0 ? [count(t('reprints'), reprinted, t('sameText'))] : []),
    ...knownFigures(facts).map((figure) => ({
      label: figureTitle(facts, figure),
      value: formatCount(totals[figure]),
      note: t('covered', { covered: coverage[figure] ?? 0, n: facts.countedArticles }),
    })),
  ];
}

function volumePoint({ published, axis, view, gaps, collectedSites }: Facts): string {
  if (published.length === 0) {
    const missedMs = sumOf(gaps, ({ from, to }) => to - from);
    const wasCollected = missedMs < collectedSites.length * (view.to - view.from);
    return t(wasCollected ? 'point.none' : 'point.uncollected');
  }
  const sizes = {
    articles: word('articleCount', { n: published.length }),
    outlets: word('outletCount', { n: distinct(published, ({ site }) => site) }),
  };
  const counts = articleCounts(published, axis);
  const most = Math.max(...counts);
  if (most < LEAST_PEAK) return t('point.count', sizes);
  const step = counts.indexOf(most);
  const time =
    axis.stepMs === DAY ? stepName(axis, step) : spanOf(stepPeriod(axis, step), formatShortTime);
  return t('point.volume', { ...sizes, time, peak: word('articleCount', { n: most }) });
}

function comparisonPoints({ comparison }: Facts): string[] {
  if (!comparison) return [];
  const { sites, now, before } = comparison;
  if (sites.length === 0) return [t('point.incomparable')];
  const counts = { now: formatExact(now), before: formatExact(before) };
  return [t('point.compared', { n: sites.length, ...counts, change: changeOf(comparison) })];
}

function storyPoints(
  facts: Facts,
  { story, tracks, earliest, earliestSites }: LeadingStory,
): string[] {
  const { state = 'unknown', view } = facts;
  const origin = { outlets: outletNames(earliestSites), time: articleTime(facts, earliest) };
  const best = bestPlace(placesOf(tracks, view));
  return [
    t(earliestSites.length > 1 ? 'point.earliestTied' : 'point.earliest', origin),
    best?.rank &&
      t('point.bestPlace', {
        list: readingListName(best.list),
        rank: best.rank,
        time: formatShortTime(best.time),
      }),
    sentences(
      t('point.latest', { time: formatTime(story.lastAt, view.to) }),
      state !== 'unknown' && t('point.state', { state: stateName(state) }),
    ),
  ].filter((point) => typeof point === 'string');
}

function leaderPoints(facts: Facts): string[] {
  const [leader] = facts.stories;
  if (!leader) return [];
  const { story, tracks } = leader;
  if (facts.topic.kind === 'story') return storyPoints(facts, leader);
  const articles = word('articleCount', { n: tracks.length });
  const outlets = word('outletCount', { n: distinct(tracks, ({ site }) => site) });
  return [t('point.leader', { title: story.title, articles, outlets })];
}

/** What a reader who goes no further should know. */
export function mainPoints(facts: Facts): string[] {
  const sitesWithGaps = distinct(facts.gaps, ({ site }) => site);
  return [
    volumePoint(facts),
    ...comparisonPoints(facts),
    ...leaderPoints(facts),
    ...tonePoints(facts),
    ...(sitesWithGaps > 0 ? [t('point.gaps', { n: sitesWithGaps })] : []),
  ];
}

export function summarySection(facts: Facts): Section {
  const extract = facts.topic.kind === 'story' && facts.topic.story.extract;
  const blocks: Block[] = [
    { type: 'figures', figures: keyFigures(facts) },
    { type: 'points', points: mainPoints(facts).map((text) => ({ text })) },
  ];
  if (extract) blocks.push({ type: 'paragraph', text: t('extract', { text: extract }) });
  return { title: t('summary'), blocks };
}

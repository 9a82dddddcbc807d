import type { ArticleRow } from '@newsvane/shared/api/reader';
import { formatTime } from '@newsvane/shared/ui/format';
import { readingListName } from '@newsvane/shared/ui/names';
import { groupBy } from '@newsvane/shared/values/collections';
import type { Block, Section } from '../document';
import type { Facts } from '../facts/facts';
import { bestPlace, placesOf, type Place } from '../facts/figures';
import { t } from './messages';
import { headlineCell, noteOfMore, outletName, outletNames, sentences } from './phrases';

const STEPS_SHOWN = 20;

interface Step {
  time: number;
  what: string;
  outlets?: string;
  article: ArticleRow;
  /** The article has no date of its own. */
  isSighting?: boolean;
}

function appearance(article: ArticleRow, what: string): Step {
  const isSighting = article.publishedAt !== article.newsTime;
  return { time: Date.parse(article.newsTime), what, article, isSighting };
}

/** The entry into each hot list, and the best place on it. */
function listSteps({ tracks, view, articles }: Facts): Step[] {
  const stepAt = ({ articleId, time }: Place, what: string): Step[] => {
    const article = articles.find(({ id }) => id === articleId);
    return article ? [{ time, what, article }] : [];
  };
  return [...groupBy(placesOf(tracks, view), ({ list }) => list)].flatMap(([id, places]) => {
    const list = readingListName(id);
    const [first] = places;
    if (!first) return [];
    const { rank } = first;
    const entry = stepAt(
      first,
      rank ? t('step.listedAt', { list, rank }) : t('step.listed', { list }),
    );
    const best = bestPlace(places);
    if (!best?.rank || best.time === first.time) return entry;
    return [...entry, ...stepAt(best, t('step.best', { list, rank: best.rank }))];
  });
}

function laterSteps(facts: Facts, earliest: ArticleRow): Step[] {
  const inOrder = facts.articles.toSorted(
    (a, b) => a.track.newsTime - b.track.newsTime || a.id - b.id,
  );
  const onLists = listSteps(facts);
  const entersList = ({ id, newsTime }: ArticleRow): boolean =>
    onLists.some(({ article, time }) => article.id === id && time === Date.parse(newsTime));
  const firsts = [...groupBy(inOrder, ({ site }) => site).values()].flatMap(
    ([first]) => first ?? [],
  );
  const takers = firsts.filter((first) => first.id !== earliest.id && !entersList(first));
  const latest = inOrder.slice(-1).filter((last) => !firsts.includes(last));
  return [
    ...takers.map((one) => appearance(one, t('step.outlet', { outlet: outletName(one.site) }))),
    ...onLists,
    ...latest.map((one) => appearance(one, t('step.latest', { outlet: outletName(one.site) }))),
  ];
}

export function timelineSection(facts: Facts): Section {
  const { topic, stories, reprints, view } = facts;
  const isStory = topic.kind === 'story';
  const steps = stories
    .flatMap(({ earliest, earliestSites }) => {
      const outlets = outletNames(earliestSites);
      if (!isStory) return appearance(earliest, outlets);
      return [{ ...appearance(earliest, t('earliest')), outlets }, ...laterSteps(facts, earliest)];
    })
    .sort((a, b) => a.time - b.time);
  const rows = steps.slice(0, STEPS_SHOWN).map(({ time, what, outlets, article, isSighting }) => {
    const n = reprints.find(({ original }) => original.id === article.id)?.reprints.length ?? 0;
    return [
      { text: formatTime(time, view.to) + (isSighting ? '*' : '') },
      { text: what, note: outlets },
      headlineCell(article, n > 0 && t('reprinted', { n })),
    ];
  });
  const columns = [
    { title: t('time'), width: 18 },
    { title: t(isStory ? 'happening' : 'outlet'), width: isStory ? 30 : 22 },
    { title: t('headline'), width: isStory ? 52 : 60 },
  ];
  const hasSightings = steps.some(({ isSighting }) => isSighting);
  const blocks: Block[] = [
    {
      type: 'note',
      text: sentences(
        !isStory && t('earliestOfEach'),
        t('earliestNote'),
        hasSightings && t('firstSeen'),
      ),
    },
    { type: 'table', columns, rows },
    ...noteOfMore(steps.length, rows.length),
  ];
  return { title: t('timeline'), blocks: rows.length > 0 ? blocks : [] };
}

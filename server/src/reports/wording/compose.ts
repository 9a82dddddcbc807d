import { formatPeriod } from '@newsvane/shared/ui/format';
import { language, LANGUAGE_TAGS, type Language } from '@newsvane/shared/ui/i18n';
import { word } from '@newsvane/shared/ui/words';
import { dayOf, timeZone } from '@newsvane/shared/ui/zone';
import type { Item } from '../../channels/message';
import type { ReportDocument } from '../document';
import type { Facts } from '../facts/facts';
import { trendSection } from './charts';
import { collectionSection } from './collection';
import { t } from './messages';
import { dotted, fullTime, outletNames, spanOf } from './phrases';
import { articlesSection, keywordsSection, outletsSection, storiesSection } from './rankings';
import { mainPoints, summarySection } from './summary';
import { timelineSection } from './timeline';
import { toneSection } from './tone';

/** In the report's order. One with nothing to say is left out. */
const SECTIONS = [
  summarySection,
  trendSection,
  storiesSection,
  timelineSection,
  toneSection,
  outletsSection,
  keywordsSection,
  articlesSection,
  collectionSection,
];
const STORIES_IN_BRIEF = 5;

/** What XML cannot hold, and what would turn the text after it around. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\uFFFE\uFFFF\u202A-\u202E\u2066-\u2069]+/gu;

export interface Composition {
  document: ReportDocument;
  /** For a chat message, which cannot show the file. */
  brief: Item[];
  /** Without an extension. */
  fileName: string;
}

function titleOf({ topic }: Facts): string {
  if (topic.kind === 'period') return t('allNews');
  return topic.kind === 'story' ? topic.story.title : topic.name;
}

function write(facts: Facts): Composition {
  const { topic, view, stories } = facts;
  const title = titleOf(facts);
  const days = formatPeriod(view.from, view.to, 0);
  const document = {
    language: LANGUAGE_TAGS[language.value],
    kicker: dotted(t(`kind.${topic.kind}`), days),
    title,
    subtitle: dotted(
      spanOf(view),
      topic.kind === 'watch' && topic.query && t('query', { query: topic.query }),
      view.sites && t('onlySites', { sites: outletNames(view.sites) }),
    ),
    footer: t('footer', { time: fullTime(facts.madeAt), zone: facts.timeZone }),
    sections: SECTIONS.map((section) => section(facts)).filter(({ blocks }) => blocks.length > 0),
  };
  const leaders = stories.slice(0, STORIES_IN_BRIEF).map(({ story, earliest, tracks }) => ({
    title: story.title,
    url: earliest.url,
    lines: [word('articleCount', { n: tracks.length })],
  }));
  const words = title.match(/[\p{L}\p{N}]+/gu) ?? [t(`kind.${topic.kind}`)];
  return {
    document,
    brief: [{ title: spanOf(view), url: null, lines: mainPoints(facts) }, ...leaders],
    fileName: `${Array.from(words.join('-')).slice(0, 40).join('')}-${dayOf(view.to - 1)}`,
  };
}

function printable(composition: Composition): Composition {
  const clean = (_key: string, value: unknown): unknown =>
    typeof value === 'string' ? value.replace(UNPRINTABLE, ' ') : value;
  return JSON.parse(JSON.stringify(composition, clean)) as Composition;
}

/** The admin's formats follow one language and zone. Nothing here waits, so no other report can come between. */
export function compose(facts: Facts, reportLanguage: Language): Composition {
  language.value = reportLanguage;
  timeZone.value = facts.timeZone;
  return printable(write(facts));
}

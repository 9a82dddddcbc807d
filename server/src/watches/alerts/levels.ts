import { TRIGGERS, type AlertRules, type Trigger } from '@newsvane/shared/api/alerts';
import type { StorySummary } from '@newsvane/shared/api/stories';
import type { Levels } from '../tables';

/** How many times a figure must grow again for a story to have escalated. */
const ESCALATION = { views: 5, comments: 5, outlets: 2 };
/** On a list at all, in its top ten, and in its top three. */
const RANK_STEPS = [Infinity, 10, 3];

/** A story's best place on a hot list. Some lists give only a heat. */
export interface Place {
  list: string;
  rank: number | null;
}

export interface Standing extends StorySummary {
  place?: Place;
}

function levelOf(value: number | undefined, threshold: number | null, factor: number): number {
  let level = 0;
  for (let bar = threshold ?? Infinity; (value ?? 0) >= bar; bar *= factor) level++;
  return level;
}

/** `hasNews` says whether one of its matching articles came fresh while the watch was watching. */
export function levelsOf(story: Standing, rules: AlertRules, hasNews: boolean): Levels {
  const { state, totals, sites, place } = story;
  const steps = place ? RANK_STEPS.filter((step) => (place.rank ?? Infinity) <= step) : [];
  return {
    newStory: Number(rules.newStory && hasNews),
    burst: Number(rules.burst && state === 'rising'),
    hotList: rules.hotList ? steps.length : 0,
    views: levelOf(totals.views, rules.views, ESCALATION.views),
    comments: levelOf(totals.comments, rules.comments, ESCALATION.comments),
    outlets: levelOf(sites.length, rules.outlets, ESCALATION.outlets),
  };
}

export function highestOf(all: readonly (Levels | null)[]): Levels {
  const highest: Levels = {};
  for (const levels of all) {
    for (const trigger of TRIGGERS) {
      const level = levels?.[trigger] ?? 0;
      if (level > (highest[trigger] ?? 0)) highest[trigger] = level;
    }
  }
  return highest;
}

/** The triggers that are worth an alert. A story that was told for any reason is not new again. */
export function escalations(told: Levels, now: Levels): Trigger[] {
  const isKnown = Object.keys(told).length > 0;
  return TRIGGERS.filter(
    (trigger) => (now[trigger] ?? 0) > (told[trigger] ?? 0) && !(trigger === 'newStory' && isKnown),
  );
}

export function canEscalate({ burst, hotList, views, comments, outlets }: AlertRules): boolean {
  return [burst, hotList, views, comments, outlets].some(Boolean);
}

import type { StoryState } from '@newsvane/shared/api/stories';
import { HOUR } from '@newsvane/shared/values/time';
import { sumOf } from './collections';
import type { Norms } from './norms';
import { pacesOf, type Pace } from './pace';
import { timesOf, trackAsOf, type Track } from './track';

const NEW_FOR = 3 * HOUR;
const FEWEST_OBSERVATIONS = 3;
/** After this long without a reading or an article, the last pace no longer says what is going on. */
const CURRENT_FOR = 3 * HOUR;

const BURST_FACTOR = 2;
const BURST_LEVEL = 0.4;
const FADED_SHARE = 0.5;

export interface Momentum {
  state: StoryState;
  /** By how much the last hour passed the story's own norm, where 1 is a busy article's pace. */
  surge: number;
}

/** The story's own norm: its last three measured hours. */
function usualPace(earlier: Pace[]): number {
  const recent = earlier.slice(0, 3);
  return sumOf(recent, ({ adjusted }) => adjusted) / Math.max(1, recent.length);
}

/** A story's state from nothing but what was known at `time`. */
export function momentumOf(story: readonly Track[], time: number, norms: Norms): Momentum {
  const tracks = story
    .filter(({ newsTime }) => newsTime <= time)
    .map((track) => trackAsOf(track, time));
  const times = [...new Set(tracks.flatMap(timesOf))].sort((a, b) => a - b);
  const [first = -Infinity, last = -Infinity] = [times[0], times.at(-1)];
  const isNew = time - first <= NEW_FOR;
  if (times.length < FEWEST_OBSERVATIONS) return { state: isNew ? 'new' : 'unknown', surge: 0 };
  if (time - last > CURRENT_FOR) return { state: 'fading', surge: 0 };

  const [latest, ...before] = pacesOf(tracks, last, norms);
  if (!latest) return { state: 'unknown', surge: 0 };
  const earlier = before.filter((pace) => pace !== null);
  const usual = usualPace(earlier);
  if (latest.level >= BURST_LEVEL && latest.adjusted >= BURST_FACTOR * usual) {
    return { state: 'rising', surge: latest.adjusted - usual };
  }
  if (isNew) return { state: 'new', surge: 0 };
  const peak = Math.max(...earlier.map(({ adjusted }) => adjusted), 0);
  return { state: latest.adjusted > FADED_SHARE * peak ? 'peaked' : 'fading', surge: 0 };
}

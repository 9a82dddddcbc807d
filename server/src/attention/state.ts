import type { StoryState } from '@newsvane/shared/api/stories';
import { DAY, HOUR } from '@newsvane/shared/values/time';
import type { Norms } from './norms';
import { NO_RHYTHM, paceOf, type Pace } from './pace';
import { PLACE_LASTS } from './stay';
import { hasReadings, latestTimes, trackAsOf, type Track } from './track';

const NEW_FOR = 3 * HOUR;
const FEWEST_OBSERVATIONS = 3;
/** The least time for which a story's last observation says what is going on. */
const CURRENT_FOR = 3 * HOUR;
const LONGEST_MEMORY = 7 * DAY;

/** A story's own norm is the best of this many measured hours before the last. */
const OWN_NORM_HOURS = 3;
const LEAST_CLIMB = 1.25;
/** A pace below this is as good as none, which caps the climb out of silence. */
const SILENCE = 0.003;
/** A climb slows: one of eight times is expected to be followed by one of two. */
const CLIMB_PERSISTENCE = 1 / 3;
const BURST_OUTLOOK = 2;
/** Hours differ by chance, so a pace this near its best has not turned yet. */
const HOLDING_SHARE = 0.9;
const FADED_SHARE = 0.5;

export interface Momentum {
  state: StoryState;
  /** The pace that a climbing story is heading for, where 1 is a busy article on its site. */
  outlook: number;
}

/** Silence means that a story is over only if somebody has been listening. */
function wasReadSince(tracks: readonly Track[], time: number, norms: Norms): boolean {
  const read = tracks.flatMap((track) => (hasReadings(track) ? norms.ofSite(track.site) : []));
  return read.length === 0 || read.some(({ lastHour }) => lastHour > time + PLACE_LASTS);
}

function shareOfBest({ hours }: Pace): number {
  const latest = hours[0] ?? 0;
  return latest > 0 ? latest / Math.max(...hours.map((hour) => hour ?? 0)) : 0;
}

/** A story's state, from nothing but the readings that had been taken by `time`. */
export function momentumOf(story: readonly Track[], time: number, norms: Norms): Momentum {
  const tracks = story
    .filter(({ newsTime }) => newsTime <= time)
    .map((track) => trackAsOf(track, time));
  const times = latestTimes(tracks, FEWEST_OBSERVATIONS);
  const [last = 0, previous = 0] = times;
  const first = tracks.reduce((earliest, { newsTime }) => Math.min(earliest, newsTime), Infinity);
  const isNew = tracks.length > 0 && time - first <= NEW_FOR;
  if (times.length < FEWEST_OBSERVATIONS) return { state: isNew ? 'new' : 'unknown', outlook: 0 };

  const interval = Math.min(last - previous, DAY);
  if (time - last > Math.max(CURRENT_FOR, interval)) {
    return { state: wasReadSince(tracks, last, norms) ? 'fading' : 'unknown', outlook: 0 };
  }

  const hours = Math.floor(Math.min(last - first, LONGEST_MEMORY) / HOUR) + 2;
  const pace = paceOf(tracks, last, hours, norms);
  const latest = pace.hours[0] ?? 0;
  // The hours between the last two observations all show the same pace.
  const skipped = Math.max(1, Math.round(interval / HOUR));
  const earlier = pace.hours.slice(skipped).filter((hour) => hour !== null);
  const ownNorm = Math.max(0, ...earlier.slice(0, OWN_NORM_HOURS));
  const climb = (latest + SILENCE) / (ownNorm + SILENCE);
  const outlook = climb >= LEAST_CLIMB ? pace.next * climb ** CLIMB_PERSISTENCE : 0;

  if (outlook >= BURST_OUTLOOK) return { state: 'rising', outlook };
  if (isNew) return { state: 'new', outlook };

  const share = shareOfBest(pace);
  // A story that broke at night may have its best hour by day, and that is no decline.
  const isHolding =
    share >= HOLDING_SHARE ||
    (last - first < DAY &&
      shareOfBest(paceOf(tracks, last, hours, norms, NO_RHYTHM)) >= HOLDING_SHARE);
  if (isHolding) return { state: 'ongoing', outlook };
  return { state: share > FADED_SHARE ? 'peaked' : 'fading', outlook };
}

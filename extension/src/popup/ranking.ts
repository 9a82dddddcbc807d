import { getPreferences } from '@newsvane/shared/api/preferences';
import { listStories, rankedStory } from '@newsvane/shared/api/stories';
import { timeZone as shownZone } from '@newsvane/shared/ui/zone';
import { DEFAULT_TIME_ZONE } from '@newsvane/shared/values/zone';
import { computed, watchEffect, type ComputedRef, type Ref } from 'vue';
import * as z from 'zod';
import type { Pairing } from '../settings';
import { scopeOf, type Period } from './periods';
import { useRemote, type Remote } from './remote';

const STORIES_SHOWN = 20;

const cachedRanking = z.object({
  serverUrl: z.string(),
  fetchedAt: z.number(),
  /** The team's, so that times read as they do in the admin. */
  timeZone: z.string(),
  stories: z.array(rankedStory),
});
export type Ranking = z.infer<typeof cachedRanking>;

/** From `localStorage`, which alone can be read before the first paint. */
function readCache(period: Period, serverUrl: string): Ranking | undefined {
  const { data } = cachedRanking.safeParse(
    JSON.parse(localStorage.getItem(`ranking.${period}`) ?? 'null'),
  );
  return data?.serverUrl === serverUrl ? data : undefined;
}

/** `ranking` is the one from last time until the server has answered. */
export function useRanking(
  pairing: Pairing,
  period: Ref<Period>,
): { ranking: ComputedRef<Ranking | undefined>; request: Remote<Ranking> } {
  const { serverUrl } = pairing;
  const request = useRemote(
    pairing,
    () => period.value,
    async (api, asked) => {
      // The last 24 hours are the ranking's default, which goes by the server's clock.
      const query = { ...(asked !== 'day' && scopeOf(asked)), limit: STORIES_SHOWN };
      const [{ stories }, { timeZone }] = await Promise.all([
        api(listStories, { query }),
        api(getPreferences, {}),
      ]);
      const fresh = { serverUrl, fetchedAt: Date.now(), timeZone, stories };
      localStorage.setItem(`ranking.${asked}`, JSON.stringify(fresh));
      return fresh;
    },
  );
  const ranking = computed(() => request.value ?? readCache(period.value, serverUrl));
  watchEffect(() => (shownZone.value = ranking.value?.timeZone ?? DEFAULT_TIME_ZONE));
  return { ranking, request };
}

import type { StoryTrend } from '@newsvane/shared/api/stories';
import { computed, reactive } from 'vue';
import { useQueryChoice } from '../kit/use-query';
import { MEASURES, measuresOf, MODES, type Measure, type Mode } from './measures';

export interface MeasureChoice {
  readonly available: Measure[];
  measure: Measure;
  mode: Mode;
}

/** What a chart of these trends shows, kept in the address. */
export function useMeasure(
  trends: () => StoryTrend[],
  usualMeasure: 'index' | 'articles',
  usualMode: Mode,
): MeasureChoice {
  const available = computed(() => measuresOf(trends()));
  const asked = useQueryChoice('measure', [usualMeasure, ...MEASURES]);
  const measure = computed<Measure>({
    get: () => (available.value.includes(asked.value) ? asked.value : usualMeasure),
    set: (chosen) => (asked.value = chosen),
  });
  return reactive({ available, measure, mode: useQueryChoice('mode', [usualMode, ...MODES]) });
}

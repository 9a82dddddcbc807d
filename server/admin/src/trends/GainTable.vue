<script setup lang="ts">
import type { StoryTrend } from '@newsvane/shared/api/stories';
import { seriesColour } from '@newsvane/shared/ui/colours';
import { formatCount, formatGrowth, formatIndex } from '@newsvane/shared/ui/format';
import { measureName, type Measure } from '../charts/measures';
import ScopedLink from '../kit/ScopedLink.vue';
import { useScope } from '../kit/use-scope';
import { t } from './messages';
import { gainOf, type QueryTrend } from './query-trends';

defineProps<{ trends: QueryTrend[]; measures: Measure[] }>();

const { isAllTime } = useScope();

function shown(trend: StoryTrend, measure: Measure): string {
  const gain = gainOf(trend, measure);
  if (measure === 'index') return formatIndex(gain);
  return measure === 'articles' ? formatCount(gain) : formatGrowth(gain);
}
</script>

<template>
  <table class="table">
    <thead>
      <tr>
        <th>{{ t('query') }}</th>
        <th v-for="measure in measures" :key="measure" class="number">
          {{ measureName(measure) }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ query, now, before }, index) in trends" :key="query">
        <th scope="row">
          <span class="check">
            <i class="dot" :style="{ background: seriesColour(index) }" />
            <ScopedLink
              class="headline"
              to="/search"
              :query="{
                q: query,
                all: isAllTime ? 1 : undefined,
                sort: 'attention',
                fold: 'story',
              }"
              >{{ query }}</ScopedLink
            >
          </span>
        </th>
        <td v-for="measure in measures" :key="measure" class="number">
          <strong>{{ shown(now, measure) }}</strong>
          <p v-if="measure !== 'index' && measure !== 'articles'" class="muted small">
            {{ t('coverage', { n: now.coverage[measure] ?? 0 }) }}
          </p>
          <p v-if="before" class="muted small">
            {{ t('before', { value: shown(before, measure) }) }}
          </p>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
th:first-child {
  min-width: 8em;
}
</style>

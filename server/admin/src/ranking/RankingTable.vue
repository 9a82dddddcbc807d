<script setup lang="ts">
import { TOTAL_FIGURES } from '@newsvane/shared/api/figures';
import type { RankedStory, StorySort } from '@newsvane/shared/api/stories';
import { seriesColour } from '@newsvane/shared/ui/colours';
import { formatIndex } from '@newsvane/shared/ui/format';
import Sparkline from '@newsvane/shared/ui/Sparkline.vue';
import { computed, ref } from 'vue';
import { measureName } from '../charts/measures';
import FigureGrowth from './FigureGrowth.vue';
import IndexDialog from './IndexDialog.vue';
import { t } from './messages';
import { CHARTED, type Ranking } from './ranking';
import StoryLine from './StoryLine.vue';

const { ranking, sort } = defineProps<{ ranking: Ranking; sort: StorySort; firstPlace: number }>();
const selected = defineModel<number[]>('selected', { required: true });

const explained = ref<RankedStory>();

const figures = computed(() =>
  TOTAL_FIGURES.filter(
    (figure) =>
      figure === sort || ranking.stories.some(({ totals }) => totals[figure] !== undefined),
  ),
);

/** A phone has room for one column of numbers: the one that gives the order. */
function classOf(column: StorySort): string {
  const main = figures.value.find((figure) => figure === sort) ?? 'index';
  return column === main ? 'number main' : 'number wide-only';
}
</script>

<template>
  <table class="table">
    <thead>
      <tr>
        <th class="fit">{{ t('place') }}</th>
        <th>{{ t('story') }}</th>
        <th class="fit wide-only">{{ t('trend') }}</th>
        <th
          v-for="column in ['index', ...figures] as const"
          :key="column"
          :class="classOf(column)"
          :aria-sort="column === sort ? 'descending' : undefined"
        >
          {{ measureName(column) }}
        </th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(story, row) in ranking.stories" :key="story.id">
        <td class="fit">
          <label class="check">
            <input
              v-model="selected"
              type="checkbox"
              :value="story.id"
              :aria-label="t('select', { title: story.title })"
            />
            <span class="place" :class="{ leading: firstPlace + row <= 3 }">{{
              firstPlace + row
            }}</span>
          </label>
        </td>
        <th scope="row" class="story"><StoryLine :story /></th>
        <td class="wide-only">
          <Sparkline
            :values="story.sparkline"
            :width="120"
            :height="32"
            :style="{ color: row < CHARTED ? seriesColour(row) : 'var(--line-strong)' }"
          />
        </td>
        <td :class="classOf('index')">
          <button
            type="button"
            :aria-label="t('explain', { index: formatIndex(story.index) })"
            @click="explained = story"
          >
            {{ formatIndex(story.index) }}
          </button>
        </td>
        <td v-for="figure in figures" :key="figure" :class="classOf(figure)">
          <FigureGrowth :story :figure />
        </td>
      </tr>
    </tbody>
  </table>
  <IndexDialog
    v-if="explained"
    :story="explained"
    :norms="ranking.norms"
    @close="explained = undefined"
  />
</template>

<style scoped>
.place {
  min-width: 1.2em;
  color: var(--ink-faint);
  font: 700 17px var(--font-display);
  text-align: right;
}

.leading {
  color: var(--accent);
}

td.main {
  font-size: 15px;
  font-weight: 600;
}

.table th[aria-sort] {
  color: var(--ink);
  font-weight: 600;
}

td button {
  padding: 4px 0 4px 8px;
  border: 0;
  background: none;
  text-decoration: underline dotted var(--line-strong);
  text-underline-offset: 4px;
  cursor: pointer;
}

@media (width >= 720px) {
  .story {
    min-width: 260px;
  }
}
</style>

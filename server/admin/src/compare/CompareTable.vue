<script setup lang="ts">
import { X } from '@lucide/vue';
import { TOTAL_FIGURES } from '@newsvane/shared/api/figures';
import { seriesColour } from '@newsvane/shared/ui/colours';
import { formatCount, formatIndex, formatTime } from '@newsvane/shared/ui/format';
import { word } from '@newsvane/shared/ui/words';
import { computed } from 'vue';
import { curveName } from '../charts/measures';
import ActionsHeading from '../kit/ActionsHeading.vue';
import IconButton from '../kit/IconButton.vue';
import StoryLine from '../ranking/StoryLine.vue';
import type { Compared } from './comparison';
import { t } from './messages';

const { members } = defineProps<{ members: Compared[] }>();
const emit = defineEmits<{ remove: [askedId: number] }>();

const figures = computed(() =>
  TOTAL_FIGURES.filter((figure) => members.some(({ story }) => story.totals[figure] !== undefined)),
);
</script>

<template>
  <table class="table">
    <thead>
      <tr>
        <th>{{ t('story') }}</th>
        <th class="fit wide-only">{{ t('began') }}</th>
        <th class="number">{{ word('index') }}</th>
        <th v-for="figure in figures" :key="figure" class="number wide-only">
          {{ curveName(figure, 'total') }}
        </th>
        <ActionsHeading />
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ askedId, story, trend }, index) in members" :key="askedId">
        <th scope="row">
          <div class="keyed" :style="{ borderColor: seriesColour(index) }">
            <StoryLine :story />
          </div>
        </th>
        <td class="fit wide-only">{{ formatTime(story.firstAt) }}</td>
        <td class="number">
          <strong>{{ formatIndex(trend.score.index) }}</strong>
        </td>
        <td v-for="figure in figures" :key="figure" class="number wide-only">
          {{ formatCount(story.totals[figure]) }}
          <p v-if="story.coverage[figure]" class="muted small">
            {{ word('coverage', { covered: story.coverage[figure], n: story.articleCount }) }}
          </p>
        </td>
        <td class="fit">
          <IconButton
            :icon="X"
            :label="t('remove', { title: story.title })"
            @click="emit('remove', askedId)"
          />
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.keyed {
  padding-left: 12px;
  border-left: 3px solid;
}
</style>

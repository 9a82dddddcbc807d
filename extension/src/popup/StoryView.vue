<script setup lang="ts">
import { getStory, getStoryTrend, type StorySummary } from '@newsvane/shared/api/stories';
import { formatTime } from '@newsvane/shared/ui/format';
import StateTag from '@newsvane/shared/ui/StateTag.vue';
import { word } from '@newsvane/shared/ui/words';
import { computed, onMounted, useTemplateRef } from 'vue';
import type { Pairing } from '../settings';
import AppIcon from '../ui/AppIcon.vue';
import TroubleNotice from '../ui/TroubleNotice.vue';
import ArticleList from './ArticleList.vue';
import { t } from './messages';
import { scopeOf, type Period } from './periods';
import { useRemote } from './remote';
import StoryChart from './StoryChart.vue';
import StoryTotals from './StoryTotals.vue';

const { pairing, story } = defineProps<{ pairing: Pairing; story: StorySummary }>();
const period = defineModel<Period>('period', { required: true });
defineEmits<{ close: [] }>();

const params = { id: story.id };
const adminUrl = `${pairing.serverUrl}/stories/${story.id}`;

const detail = useRemote(
  pairing,
  () => story.id,
  (api) => api(getStory, { params }),
);
const trend = useRemote(
  pairing,
  () => period.value,
  (api, asked) => api(getStoryTrend, { params, query: scopeOf(asked) }),
);
const shown = computed(() => detail.value ?? story);
const trouble = computed(() => detail.trouble ?? trend.trouble);

function reload(): void {
  detail.reload();
  trend.reload();
}

const back = useTemplateRef('back');
onMounted(() => back.value?.focus());
</script>

<template>
  <div class="story-view">
    <header class="row">
      <button ref="back" name="back" class="button quiet small" @click="$emit('close')">
        <AppIcon name="back" />{{ t('back') }}
      </button>
      <a class="fine" :href="adminUrl" target="_blank">{{ t('openStory') }}</a>
    </header>
    <TroubleNotice v-if="trouble" :trouble :server-url="pairing.serverUrl" @retry="reload" />
    <main class="stack">
      <div>
        <h1>{{ shown.title }}</h1>
        <p class="row fine">
          <StateTag v-if="shown.state !== 'unknown'" :state="shown.state" />
          <span>{{ word('outletCount', { n: shown.sites.length }) }}</span>
          <span>{{ word('articleCount', { n: shown.articleCount }) }}</span>
          <span>{{ t('since', { time: formatTime(shown.firstAt) }) }}</span>
        </p>
      </div>
      <StoryTotals :story="shown" />
      <StoryChart
        v-if="trend.value || !trend.trouble"
        v-model:period="period"
        :trend="trend.value"
      />
      <ArticleList v-if="detail.value" :story="detail.value" :admin-url />
    </main>
  </div>
</template>

<style scoped>
header {
  justify-content: space-between;
}

header .button {
  gap: 2px;
  margin-left: -10px;
  padding-left: 4px;
}

header a {
  margin-right: 6px;
}

main {
  padding: 14px 16px;
}

h1 {
  margin-bottom: 6px;
  font: 700 18px / 1.45 var(--font-display);
}
</style>

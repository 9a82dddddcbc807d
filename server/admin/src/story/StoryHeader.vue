<script setup lang="ts">
import { GitCompareArrows } from '@lucide/vue';
import { TOTAL_FIGURES } from '@newsvane/shared/api/figures';
import type { StoryDetail } from '@newsvane/shared/api/stories';
import { formatCount, formatTime } from '@newsvane/shared/ui/format';
import { siteName } from '@newsvane/shared/ui/names';
import StateTag from '@newsvane/shared/ui/StateTag.vue';
import { word } from '@newsvane/shared/ui/words';
import { computed } from 'vue';
import { curveName } from '../charts/measures';
import StoryCorrections from '../corrections/StoryCorrections.vue';
import ExportMenu from '../files/ExportMenu.vue';
import { articleExports } from '../files/exports';
import Additions from '../kit/Additions.vue';
import PageHeader from '../kit/PageHeader.vue';
import ScopedLink from '../kit/ScopedLink.vue';
import { can } from '../kit/session';
import StatStrip, { type Stat } from '../kit/StatStrip.vue';
import { t } from './messages';

const { story } = defineProps<{ story: StoryDetail }>();
const emit = defineEmits<{ changed: [] }>();

function bestPlace(): Stat[] {
  const [best] = story.articles
    .flatMap(({ bestRank, site }) => (bestRank ? { bestRank, site } : []))
    .toSorted((a, b) => a.bestRank - b.bestRank);
  return best
    ? [{ label: t('bestRank'), value: `#${best.bestRank}`, note: siteName(best.site) }]
    : [];
}

const stats = computed<Stat[]>(() => [
  { label: word('articles'), value: formatCount(story.articleCount) },
  { label: word('outlets'), value: formatCount(story.sites.length) },
  ...TOTAL_FIGURES.filter((figure) => story.totals[figure] !== undefined).map((figure) => ({
    label: curveName(figure, 'total'),
    value: formatCount(story.totals[figure]),
    note: word('coverage', { covered: story.coverage[figure] ?? 0, n: story.articleCount }),
  })),
  ...bestPlace(),
]);

const lifetime = computed(() => {
  const { firstAt, lastAt } = story;
  return formatTime(firstAt) + (lastAt === firstAt ? '' : ` – ${formatTime(lastAt, firstAt)}`);
});
</script>

<template>
  <PageHeader :title="story.title">
    <template #above>
      <p class="row muted small">
        <ScopedLink to="/stories">{{ t('ranking') }}</ScopedLink>
        <StateTag :state="story.state" />
        {{ lifetime }}
      </p>
    </template>
    <template #below>
      <p v-if="story.extract" class="extract">{{ story.extract }}</p>
    </template>
  </PageHeader>
  <div class="row spread">
    <ul class="row plain-list" :aria-label="t('keywords')">
      <li v-for="keyword in story.keywords" :key="keyword">
        <ScopedLink class="tag" to="/search" :query="{ q: keyword, all: 1 }">{{
          keyword
        }}</ScopedLink>
      </li>
    </ul>
    <div class="row">
      <ScopedLink class="button" to="/compare" :query="{ story: story.id }"
        ><GitCompareArrows />{{ t('compare') }}</ScopedLink
      >
      <StoryCorrections v-if="can('edit')" :story @done="emit('changed')" />
      <ExportMenu :lists="articleExports({ story: story.id })" /><Additions
        place="story.actions"
        :given="{ story }"
      />
    </div>
  </div>
  <StatStrip :stats />
</template>

<style scoped>
.extract {
  max-width: 56em;
  color: var(--ink-soft);
  font-size: 15px;
  line-height: 1.75;
}

ul {
  gap: 6px;
}

.tag {
  padding-block: 2px;
  text-decoration: none;
}
</style>

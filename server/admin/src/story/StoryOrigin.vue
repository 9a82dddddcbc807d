<script setup lang="ts">
import type { ArticleSummary } from '@newsvane/shared/api/articles';
import { siteColour } from '@newsvane/shared/ui/colours';
import { formatDuration, formatShortTime } from '@newsvane/shared/ui/format';
import { siteName } from '@newsvane/shared/ui/names';
import { word } from '@newsvane/shared/ui/words';
import { computed } from 'vue';
import ArticleByline from '../articles/ArticleByline.vue';
import BarList from '../kit/BarList.vue';
import Panel from '../kit/Panel.vue';
import ScopedLink from '../kit/ScopedLink.vue';
import { t } from './messages';
import { creditsOf, outletsOf } from './origin';

const { articles } = defineProps<{ articles: ArticleSummary[] }>();

const MOST_CREDITS = 10;

const earliest = computed(() => articles[0]);
const outlets = computed(() => outletsOf(articles));
const credits = computed(() =>
  creditsOf(articles)
    .slice(0, MOST_CREDITS)
    .map(({ name, count }) => ({ name, amount: count, shown: word('articleCount', { n: count }) })),
);

function delayOf({ newsTime }: ArticleSummary): string {
  const delay = Date.parse(newsTime) - Date.parse(earliest.value?.newsTime ?? newsTime);
  return delay > 0 ? `+${formatDuration(delay)}` : t('first');
}
</script>

<template>
  <Panel v-if="earliest" :title="t('earliest')" :hint="t('earliestHint')">
    <ScopedLink class="earliest" :to="`/articles/${earliest.id}`">{{ earliest.title }}</ScopedLink>
    <ArticleByline :article="earliest" />
  </Panel>

  <Panel v-if="outlets.length > 1" :title="t('outlets')">
    <ol class="timeline plain-list">
      <li v-for="{ name, first, count } in outlets" :key="name">
        <i class="dot" :style="{ background: siteColour(name) }" />
        <p class="row spread">
          <ScopedLink :to="`/articles/${first.id}`" :title="first.title">{{
            siteName(name)
          }}</ScopedLink>
          <span class="small">{{ delayOf(first) }}</span>
        </p>
        <p class="muted small">
          {{ formatShortTime(first.newsTime) }} ·
          {{ word('articleCount', { n: count }) }}
        </p>
      </li>
    </ol>
  </Panel>

  <Panel v-if="credits.length > 0" :title="t('credited')" :hint="t('creditedHint')">
    <BarList v-slot="{ item }" :items="credits">{{ item.name }}</BarList>
  </Panel>
</template>

<style scoped>
a {
  font-weight: 600;
  text-decoration: none;
}

.timeline {
  max-height: 640px;
  overflow-y: auto;
}

li {
  position: relative;
  padding: 0 2px 10px 20px;
}

li:not(:last-child)::before {
  position: absolute;
  inset: 19px auto -4px 3.5px;
  width: 1px;
  background: var(--line);
  content: '';
}

li > .dot {
  position: absolute;
  top: 8px;
  left: 0;
}
</style>

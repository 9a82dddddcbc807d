<script setup lang="ts">
import type { StoryDetail } from '@newsvane/shared/api/stories';
import { formatTime } from '@newsvane/shared/ui/format';
import { word } from '@newsvane/shared/ui/words';
import { computed } from 'vue';
import SiteLabel from '../ui/SiteLabel.vue';
import FigureList from '../ui/FigureList.vue';
import { t } from './messages';

const { story } = defineProps<{ story: StoryDetail; adminUrl: string }>();

const ARTICLES_SHOWN = 50;

const articles = computed(() => story.articles.slice(0, ARTICLES_SHOWN));
const remaining = computed(() => story.articleCount - articles.value.length);
</script>

<template>
  <ol class="articles" :aria-label="word('articles')">
    <li v-for="(article, index) in articles" :key="article.id">
      <a class="bare" :href="article.url ?? undefined" target="_blank" rel="noreferrer">
        {{ article.title }}
      </a>
      <p class="fine">
        <SiteLabel :site="article.site" />
        <span>{{ formatTime(article.newsTime) }}</span>
        <FigureList :totals="article.totals" :most="2" />
        <span v-if="index === 0 && articles.length > 1" class="tag info">{{ t('first') }}</span>
        <span v-if="article.takenDownAt" class="tag bad">{{ word('takenDown') }}</span>
      </p>
    </li>
    <li v-if="remaining > 0" class="fine">
      <a :href="adminUrl" target="_blank">{{ t('moreArticles', { n: remaining }) }}</a>
    </li>
  </ol>
</template>

<style scoped>
li {
  padding: 8px 0;
  border-top: 1px solid var(--line);
}

p {
  display: flex;
  flex-wrap: wrap;
  gap: 0 10px;
}
</style>

<script setup lang="ts">
import type { ArticleSummary } from '@newsvane/shared/api/articles';
import { formatTime } from '@newsvane/shared/ui/format';
import { word } from '@newsvane/shared/ui/words';
import { computed } from 'vue';
import SiteLabel from '../kit/SiteLabel.vue';
import { creditOf } from '../story/origin';
import { t } from './messages';

const { article } = defineProps<{ article: ArticleSummary }>();

const credit = computed(() => creditOf(article));
const time = computed(() => formatTime(article.newsTime));
</script>

<template>
  <p class="byline row muted small">
    <SiteLabel v-if="article.site" :site="article.site" />
    <time :datetime="article.newsTime">
      {{ article.publishedAt === article.newsTime ? time : t('firstSeen', { time }) }}
    </time>
    <span v-if="credit">{{ t('credit', { source: credit }) }}</span>
    <span v-if="article.takenDownAt" class="tag bad">{{ word('takenDown') }}</span>
    <slot />
  </p>
</template>

<style scoped>
.byline {
  gap: 0 12px;
  margin-top: 2px;
}
</style>

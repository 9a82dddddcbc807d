<script setup lang="ts">
import { TOTAL_FIGURES } from '@newsvane/shared/api/figures';
import type { StoryArticle } from '@newsvane/shared/api/stories';
import { formatCount } from '@newsvane/shared/ui/format';
import { figureName } from '@newsvane/shared/ui/words';
import { computed } from 'vue';
import ScopedLink from '../kit/ScopedLink.vue';
import ArticleByline from './ArticleByline.vue';
import { t } from './messages';

const { article } = defineProps<{ article: StoryArticle }>();

const figures = computed(() =>
  TOTAL_FIGURES.filter((figure) => article.totals[figure] !== undefined),
);
</script>

<template>
  <div class="grow">
    <ScopedLink class="headline" :to="`/articles/${article.id}`"
      ><slot name="title">{{ article.title }}</slot></ScopedLink
    >
    <slot />
    <ArticleByline :article>
      <span v-for="figure in figures" :key="figure" class="figure">
        {{ figureName(figure) }} {{ formatCount(article.totals[figure]) }}
      </span>
      <span v-if="article.bestRank" class="figure">{{
        t('bestRank', { rank: article.bestRank })
      }}</span>
    </ArticleByline>
  </div>
</template>

<style scoped>
.headline {
  font-weight: 500;
}

.figure {
  color: var(--ink);
}
</style>

<script setup lang="ts">
import type { ArticleSummary } from '@newsvane/shared/api/articles';
import ArticleByline from '../articles/ArticleByline.vue';
import ScopedLink from '../kit/ScopedLink.vue';
import { t } from './messages';

defineProps<{ article: ArticleSummary; isCurrent: boolean }>();
</script>

<template>
  <p v-if="isCurrent">
    <strong>{{ article.title }}</strong> <span class="tag">{{ t('thisArticle') }}</span>
  </p>
  <ScopedLink v-else :to="`/articles/${article.id}`">{{ article.title }}</ScopedLink>
  <ArticleByline :article><slot /></ArticleByline>
</template>

<style scoped>
a {
  font-weight: 500;
  text-decoration: none;
}
</style>

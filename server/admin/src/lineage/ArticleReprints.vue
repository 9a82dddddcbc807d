<script setup lang="ts">
import type { ArticleDetail } from '@newsvane/shared/api/reader';
import { getArticleReprints } from '@newsvane/shared/api/reprints';
import Panel from '../kit/Panel.vue';
import { useLoad } from '../kit/use-load';
import FamilyTree from './FamilyTree.vue';
import LoadFailure from './LoadFailure.vue';
import { t } from './messages';

const { article } = defineProps<{ article: ArticleDetail }>();

const load = useLoad(async (call) => {
  if (!article.story || !article.body) return null;
  return (await call(getArticleReprints, { params: { id: article.id } })).family;
});
</script>

<template>
  <Panel v-if="load.data" :title="t('reprints')" :hint="t('reprintsHint')">
    <FamilyTree :family="load.data" :current-id="article.id" />
  </Panel>
  <LoadFailure v-else :title="t('reprints')" :load />
</template>

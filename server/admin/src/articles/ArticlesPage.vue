<script setup lang="ts">
import { listArticles } from '@newsvane/shared/api/reader';
import { formatExact } from '@newsvane/shared/ui/format';
import ExportMenu from '../files/ExportMenu.vue';
import { articleExports } from '../files/exports';
import EmptyRange from '../kit/EmptyRange.vue';
import Loaded from '../kit/Loaded.vue';
import PageHeader from '../kit/PageHeader.vue';
import Pager from '../kit/Pager.vue';
import Panel from '../kit/Panel.vue';
import ScopeFilter from '../kit/ScopeFilter.vue';
import { useLoad } from '../kit/use-load';
import { usePaging } from '../kit/use-query';
import { useScope } from '../kit/use-scope';
import ArticleLine from './ArticleLine.vue';
import { t } from './messages';
import StoryButton from './StoryButton.vue';

const PAGE_SIZE = 50;

const { request } = useScope();
const paging = usePaging(PAGE_SIZE);
const load = useLoad((call) =>
  call(listArticles, {
    query: { ...request(), ...paging.value },
  }),
);
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('title')" :description="t('about')"><ScopeFilter /></PageHeader>
    <Loaded v-slot="{ data: { total, articles } }" :load>
      <EmptyRange v-if="total === 0" />
      <template v-else>
        <Panel flush :title="t('count', { total: formatExact(total) })">
          <template #actions><ExportMenu :lists="articleExports(request())" /></template>
          <ul class="rows plain-list">
            <li v-for="{ story, ...article } in articles" :key="article.id">
              <ArticleLine :article />
              <StoryButton :story />
            </li>
          </ul>
        </Panel>
        <Pager :total :size="PAGE_SIZE" />
      </template>
    </Loaded>
  </div>
</template>

<script setup lang="ts">
import { ChartLine } from '@lucide/vue';
import { computed } from 'vue';
import ExportMenu from '../files/ExportMenu.vue';
import { articleExports } from '../files/exports';
import Additions from '../kit/Additions.vue';
import PageHeader from '../kit/PageHeader.vue';
import ScopedLink from '../kit/ScopedLink.vue';
import ScopeFilter from '../kit/ScopeFilter.vue';
import { useQueryText } from '../kit/use-query';
import { useScope } from '../kit/use-scope';
import { faultOf } from './faults';
import { t } from './messages';
import QueryBox from './QueryBox.vue';
import QueryFault from './QueryFault.vue';
import SearchResults from './SearchResults.vue';
import SyntaxHelp from './SyntaxHelp.vue';

const query = useQueryText('q');
const { isAllTime, openRequest } = useScope();
const isReadable = computed(() => !faultOf(query.value));
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('title')"><ScopeFilter offers-all /></PageHeader>
    <div class="row">
      <QueryBox
        class="box"
        :query
        :label="t('title')"
        :placeholder="t('placeholder')"
        @submit="query = $event"
      />
      <div v-if="isReadable" class="actions row">
        <ScopedLink
          class="button"
          to="/trends"
          :query="{ q: query, all: isAllTime ? 1 : undefined }"
          ><ChartLine />{{ t('trend') }}</ScopedLink
        >
        <ExportMenu :lists="articleExports({ ...openRequest(), q: query })" />
        <Additions place="search.actions" :given="{ query }" />
      </div>
    </div>

    <SearchResults v-if="isReadable" :query />
    <div v-else class="columns">
      <div class="stack">
        <QueryFault v-if="query" :query />
        <SyntaxHelp class="help" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.box {
  --box-height: 42px;
  flex: 1 1 360px;
  font-size: 16px;
}

.help {
  max-width: 420px;
}
</style>

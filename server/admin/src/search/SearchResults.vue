<script setup lang="ts">
import { SearchX } from '@lucide/vue';
import { search, SEARCH_SORTS } from '@newsvane/shared/api/search';
import { formatExact } from '@newsvane/shared/ui/format';
import { word } from '@newsvane/shared/ui/words';
import { computed } from 'vue';
import { RouterLink, useRoute } from 'vue-router';
import EmptyState from '../kit/EmptyState.vue';
import Loaded from '../kit/Loaded.vue';
import Pager from '../kit/Pager.vue';
import Panel from '../kit/Panel.vue';
import Segmented from '../kit/Segmented.vue';
import { useLoad } from '../kit/use-load';
import { usePaging, useQueryChoice } from '../kit/use-query';
import { useScope } from '../kit/use-scope';
import Facets from './Facets.vue';
import Hits from './Hits.vue';
import { t } from './messages';
import SyntaxHelp from './SyntaxHelp.vue';

const { query } = defineProps<{ query: string }>();

const PAGE_SIZE = 20;

const route = useRoute();
const { openRequest } = useScope();
const sort = useQueryChoice('sort', SEARCH_SORTS);
const fold = useQueryChoice('fold', ['none', 'story']);
const paging = usePaging(PAGE_SIZE);
const isFolded = computed(() => fold.value === 'story');
const everywhere = computed(() => ({
  query: { ...route.query, all: 1, site: [], page: undefined },
}));

const result = useLoad((call) =>
  call(search, {
    query: {
      ...openRequest(),
      q: query,
      sort: sort.value,
      fold: isFolded.value ? 'story' : undefined,
      ...paging.value,
    },
  }),
);
</script>

<template>
  <Loaded v-slot="{ data }" :load="result">
    <p v-if="data.searchedWords" class="notice info">
      {{ t('searchedWords', { words: data.searchedWords.join(' / ') }) }}
    </p>
    <p v-if="data.outsideScope > 0" class="notice">
      {{ t('outside', { n: formatExact(data.outsideScope) }) }}
      <RouterLink :to="everywhere">{{ t('widen') }}</RouterLink>
    </p>

    <div v-if="data.total === 0" class="columns">
      <Panel
        ><EmptyState
          role="status"
          :icon="SearchX"
          :title="t('none')"
          :text="data.outsideScope > 0 ? undefined : t('noneText')"
      /></Panel>
      <SyntaxHelp />
    </div>
    <div v-else class="columns">
      <div class="stack">
        <Panel flush :title="word('articleCount', { n: data.total })">
          <template #actions>
            <label class="check small">
              <input v-model="fold" type="checkbox" true-value="story" false-value="none" />{{
                t('fold')
              }}
            </label>
            <Segmented
              v-model="sort"
              :label="t('sort')"
              :options="SEARCH_SORTS"
              :name="(name) => t(`sort.${name}`)"
            />
          </template>
          <Hits :hits="data.hits" />
        </Panel>
        <Pager
          :size="PAGE_SIZE"
          :open-ended="isFolded"
          :total="isFolded ? paging.offset + data.hits.length + Number(data.hasMore) : data.total"
        />
      </div>
      <Facets :result="data" />
    </div>
  </Loaded>
</template>

<script setup lang="ts">
import { Archive, Plus, Waypoints } from '@lucide/vue';
import { listCrawls, startCrawl } from '@newsvane/shared/api/crawls';
import { formatExact } from '@newsvane/shared/ui/format';
import { ref } from 'vue';
import { RouterLink } from 'vue-router';
import EmptyState from '../kit/EmptyState.vue';
import Loaded from '../kit/Loaded.vue';
import PageHeader from '../kit/PageHeader.vue';
import Pager from '../kit/Pager.vue';
import Panel from '../kit/Panel.vue';
import { can } from '../kit/session';
import TimeAgo from '../kit/TimeAgo.vue';
import { useLoad } from '../kit/use-load';
import { usePaging } from '../kit/use-query';
import CrawlState from './CrawlState.vue';
import { crawlName, crawlRemark } from './describe';
import { t } from './messages';
import NewCrawlDialog from './NewCrawlDialog.vue';

const PAGE_SIZE = 20;

const paging = usePaging(PAGE_SIZE);
const load = useLoad((call) => call(listCrawls, { query: paging.value }), { refreshMs: 5000 });
const isAdding = ref(false);
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('title')" :description="t('about')">
      <RouterLink v-if="can('edit')" class="button" to="/archive"
        ><Archive />{{ t('archive') }}</RouterLink
      >
      <button
        v-if="can(startCrawl.access)"
        class="button primary"
        type="button"
        @click="isAdding = true"
      >
        <Plus />{{ t('new') }}
      </button>
    </PageHeader>

    <Loaded v-slot="{ data: { total, crawls } }" :load>
      <Panel flush>
        <EmptyState v-if="total === 0" :icon="Waypoints" :title="t('none')" :text="t('noneText')" />
        <table v-else class="table">
          <thead>
            <tr>
              <th>{{ t('crawl') }}</th>
              <th class="fit">{{ t('state') }}</th>
              <th class="number wide-only">{{ t('fetched') }}</th>
              <th class="number">{{ t('kept') }}</th>
              <th class="number wide-only">{{ t('failed') }}</th>
              <th class="fit wide-only">{{ t('startedAt') }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="crawl in crawls" :key="crawl.id">
              <th scope="row" class="grow">
                <RouterLink class="headline" :to="`/crawls/${crawl.id}`">{{
                  crawlName(crawl)
                }}</RouterLink>
                <p class="muted small">{{ crawlRemark(crawl) }}</p>
              </th>
              <td class="fit">
                <CrawlState :crawl />
              </td>
              <td class="number wide-only">{{ formatExact(crawl.report.fetched) }}</td>
              <td class="number">{{ formatExact(crawl.report.outcomes.kept) }}</td>
              <td class="number wide-only">{{ formatExact(crawl.report.outcomes.failed) }}</td>
              <td class="fit wide-only"><TimeAgo :time="crawl.startedAt" /></td>
            </tr>
          </tbody>
        </table>
      </Panel>
      <Pager :total :size="PAGE_SIZE" />
    </Loaded>

    <NewCrawlDialog v-if="isAdding" @close="isAdding = false" />
  </div>
</template>

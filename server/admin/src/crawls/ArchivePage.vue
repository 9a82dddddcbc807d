<script setup lang="ts">
import { Archive, Download } from '@lucide/vue';
import { pathOf } from '@newsvane/shared/api/client';
import { downloadWarc, extractAgain, listArchivedPages } from '@newsvane/shared/api/crawls';
import type { ReplyOf } from '@newsvane/shared/api/endpoint';
import { formatTime, UNKNOWN } from '@newsvane/shared/ui/format';
import { computed, ref } from 'vue';
import { RouterLink } from 'vue-router';
import EmptyState from '../kit/EmptyState.vue';
import { formatBytes } from '../kit/format-bytes';
import Loaded from '../kit/Loaded.vue';
import PageHeader from '../kit/PageHeader.vue';
import Pager from '../kit/Pager.vue';
import Panel from '../kit/Panel.vue';
import { api } from '../kit/session';
import { toast } from '../kit/toasts';
import { useAction } from '../kit/use-action';
import { useLoad } from '../kit/use-load';
import { usePaging, useQueryText } from '../kit/use-query';
import ArchiveLink from './ArchiveLink.vue';
import { t } from './messages';

const PAGE_SIZE = 50;

const crawl = useQueryText('crawl');
const filter = computed(() => ({ crawlId: Number(crawl.value) || undefined }));
const paging = usePaging(PAGE_SIZE);
const load = useLoad((call) =>
  call(listArchivedPages, {
    query: { ...filter.value, ...paging.value },
  }),
);

const extractedPages = ref(0);
const extract = useAction(async () => {
  const which = filter.value;
  let articles = 0;
  let after: number | null = 0;
  extractedPages.value = 0;
  while (after !== null) {
    const step: ReplyOf<typeof extractAgain> = await api(extractAgain, {
      body: { ...which, after },
    });
    extractedPages.value += step.pages;
    articles += step.articles;
    after = step.after;
  }
  toast(t('extracted', { pages: extractedPages.value, articles }));
  load.reload();
});
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('archive')" :description="t('archiveAbout')">
      <button class="button" type="button" :disabled="extract.busy" @click="extract.run()">
        {{ extract.busy ? t('extracting', { n: extractedPages }) : t('extractAgain') }}
      </button>
      <a class="button" :href="pathOf(downloadWarc, { query: filter })" download>
        <Download />{{ t('warc') }}
      </a>
    </PageHeader>
    <p v-if="filter.crawlId" class="notice">
      {{ t('archiveOf', { id: filter.crawlId }) }}
      <RouterLink to="/archive">{{ t('all') }}</RouterLink>
    </p>

    <Loaded v-slot="{ data: { total, pages } }" :load>
      <Panel flush>
        <EmptyState
          v-if="total === 0"
          :icon="Archive"
          :title="t('noArchive')"
          :text="t('noArchiveText')"
        />
        <table v-else class="table">
          <thead>
            <tr>
              <th>{{ t('address') }}</th>
              <th class="number">{{ t('status') }}</th>
              <th class="number wide-only">{{ t('size') }}</th>
              <th class="fit wide-only">IP</th>
              <th class="fit wide-only">{{ t('fetchedAt') }}</th>
              <th class="fit">{{ t('article') }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="row in pages" :key="row.id">
              <th scope="row" class="grow">
                <ArchiveLink :id="row.id">{{ row.url }}</ArchiveLink>
              </th>
              <td class="number">{{ row.status }}</td>
              <td class="number wide-only">{{ formatBytes(row.length) }}</td>
              <td class="fit wide-only">{{ row.ip ?? UNKNOWN }}</td>
              <td class="fit wide-only">{{ formatTime(row.fetchedAt) }}</td>
              <td class="fit">
                <RouterLink v-if="row.articleId" :to="`/articles/${row.articleId}`">{{
                  t('read')
                }}</RouterLink>
              </td>
            </tr>
          </tbody>
        </table>
      </Panel>
      <Pager :total :size="PAGE_SIZE" />
    </Loaded>
  </div>
</template>

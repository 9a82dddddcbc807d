<script setup lang="ts">
import {
  listCrawledPages,
  PAGE_OUTCOMES,
  type Crawl,
  type PageOutcome,
} from '@newsvane/shared/api/crawls';
import { failureReason } from '@newsvane/shared/ui/failures';
import { computed, watch } from 'vue';
import { RouterLink } from 'vue-router';
import EmptyState from '../kit/EmptyState.vue';
import ExternalLink from '../kit/ExternalLink.vue';
import Loaded from '../kit/Loaded.vue';
import Pager from '../kit/Pager.vue';
import Panel from '../kit/Panel.vue';
import { can } from '../kit/session';
import { useLoad } from '../kit/use-load';
import { usePaging, useQueryChoice } from '../kit/use-query';
import ArchiveLink from './ArchiveLink.vue';
import { t } from './messages';

const { crawl } = defineProps<{ crawl: Crawl }>();

const PAGE_SIZE = 30;
const CHOICES = ['all', ...PAGE_OUTCOMES] as const;
const TONES: Partial<Record<PageOutcome, string>> = { kept: 'good', failed: 'bad' };

const choice = useQueryChoice('outcome', CHOICES);
const paging = usePaging(PAGE_SIZE);
const id = computed(() => crawl.id);
const load = useLoad((call) => {
  const outcome = choice.value === 'all' ? undefined : choice.value;
  const query = { outcome, ...paging.value };
  return call(listCrawledPages, { params: { id: id.value }, query });
});
watch(() => Object.values(crawl.report.outcomes).join(), load.reload);
</script>

<template>
  <Panel :title="t('pages')" flush>
    <template #actions>
      <select v-model="choice" :aria-label="t('outcome')">
        <option v-for="one in CHOICES" :key="one" :value="one">{{ t(one) }}</option>
      </select>
    </template>
    <Loaded v-slot="{ data: { pages } }" :load>
      <EmptyState v-if="pages.length === 0" :title="t('noPages')" />
      <table v-else class="table">
        <thead>
          <tr>
            <th>{{ t('page') }}</th>
            <th class="fit">{{ t('outcome') }}</th>
            <th v-if="crawl.settings.topic" class="number wide-only">{{ t('relevance') }}</th>
            <th class="number wide-only">{{ t('depth') }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="row in pages" :key="row.url">
            <th scope="row" class="grow">
              <RouterLink v-if="row.articleId" class="headline" :to="`/articles/${row.articleId}`">
                {{ row.title }}
              </RouterLink>
              <span v-else>{{ row.failure ? failureReason(row.failure.cause) : row.title }}</span>
              <p class="muted small">
                <ExternalLink :href="row.url">{{ row.url }}</ExternalLink>
                <template v-if="row.archiveId && can('edit')">
                  · <ArchiveLink :id="row.archiveId">{{ t('copy') }}</ArchiveLink>
                </template>
              </p>
            </th>
            <td class="fit">
              <span class="tag" :class="TONES[row.outcome]">{{ t(row.outcome) }}</span>
            </td>
            <td v-if="crawl.settings.topic" class="number wide-only">
              {{ row.relevance?.toFixed(2) }}
            </td>
            <td class="number wide-only">{{ row.depth }}</td>
          </tr>
        </tbody>
      </table>
    </Loaded>
  </Panel>
  <Pager :total="load.data?.total ?? 0" :size="PAGE_SIZE" />
</template>

<script setup lang="ts">
import { pathOf } from '@newsvane/shared/api/client';
import {
  downloadCrawlIndex,
  getCrawl,
  updateCrawl,
  type CrawlReport,
} from '@newsvane/shared/api/crawls';
import { formatDuration, formatExact, formatTime } from '@newsvane/shared/ui/format';
import { MINUTE, SECOND } from '@newsvane/shared/values/time';
import { RouterLink } from 'vue-router';
import Loaded from '../kit/Loaded.vue';
import PageHeader from '../kit/PageHeader.vue';
import Panel from '../kit/Panel.vue';
import { can } from '../kit/session';
import StatStrip, { type Stat } from '../kit/StatStrip.vue';
import { useLoad } from '../kit/use-load';
import { describePause, REFRESH_MS } from '../monitor/describe';
import FailureGroups from '../monitor/FailureGroups.vue';
import CrawlActions from './CrawlActions.vue';
import CrawledPages from './CrawledPages.vue';
import CrawlState from './CrawlState.vue';
import { crawlName, crawlRemark } from './describe';
import { t } from './messages';

const { id } = defineProps<{ id: number }>();

const COUNTED = ['kept', 'duplicate', 'off-topic', 'failed'] as const;
const NUMBERS = ['depth', 'maxPages', 'concurrency', 'delayMs'] as const;
const PATTERNS = ['include', 'exclude'] as const;

const load = useLoad((call) => call(getCrawl, { params: { id } }), { refreshMs: REFRESH_MS });

function statsOf({ fetched, outcomes, unvisited, elapsedMs }: CrawlReport): Stat[] {
  const seconds = t('seconds', { n: Math.round(elapsedMs / SECOND) });
  return [
    { label: t('fetched'), value: formatExact(fetched) },
    ...COUNTED.map((outcome) => ({ label: t(outcome), value: formatExact(outcomes[outcome]) })),
    { label: t('unvisited'), value: formatExact(unvisited) },
    { label: t('elapsed'), value: elapsedMs < 2 * MINUTE ? seconds : formatDuration(elapsedMs) },
  ];
}
</script>

<template>
  <Loaded v-slot="{ data: crawl }" :load>
    <PageHeader :title="crawlName(crawl)">
      <template #below>
        <p class="row muted">
          <CrawlState :crawl />
          {{ crawlRemark(crawl) }}
        </p>
      </template>
      <CrawlActions v-if="can(updateCrawl.access)" :crawl @changed="load.reload" />
    </PageHeader>
    <p v-for="paused in crawl.report.pausedHosts" :key="paused.host" class="notice warn">
      <RouterLink to="/monitor">{{ paused.host }}</RouterLink> · {{ describePause(paused) }}
    </p>
    <StatStrip :stats="statsOf(crawl.report)" />

    <div class="columns">
      <div class="stack"><CrawledPages :crawl /></div>
      <div class="stack">
        <FailureGroups
          :failures="crawl.report.failures"
          :crawl-id="id"
          :final="crawl.state === 'cancelled'"
          @retried="load.reload"
        />
        <Panel :title="t('settings')">
          <dl class="facts">
            <dt>{{ t('startedAt') }}</dt>
            <dd>{{ formatTime(crawl.startedAt) }}</dd>
            <template v-for="name in NUMBERS" :key="name">
              <dt>{{ t(name) }}</dt>
              <dd>{{ formatExact(crawl.settings[name]) }}</dd>
            </template>
            <template v-if="crawl.settings.topic">
              <dt>{{ t('threshold') }}</dt>
              <dd>{{ crawl.settings.threshold }}</dd>
            </template>
            <dt>{{ t('sameSite') }}</dt>
            <dd>{{ t(crawl.settings.sameSite ? 'yes' : 'no') }}</dd>
            <template v-for="name in PATTERNS" :key="name">
              <template v-if="crawl.settings[name].length > 0">
                <dt>{{ t(name) }}</dt>
                <dd class="grow">{{ crawl.settings[name].join(', ') }}</dd>
              </template>
            </template>
          </dl>
        </Panel>
        <div class="row">
          <a class="button" :href="pathOf(downloadCrawlIndex, { params: { id } })" download>
            {{ t('index') }}
          </a>
          <RouterLink v-if="can('edit')" class="button" :to="`/archive?crawl=${id}`">{{
            t('archive')
          }}</RouterLink>
        </div>
      </div>
    </div>
  </Loaded>
</template>

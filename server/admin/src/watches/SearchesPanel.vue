<script setup lang="ts">
import type { Watch } from '@newsvane/shared/api/watches';
import { explainTrouble } from '@newsvane/shared/ui/source-report';
import Panel from '../kit/Panel.vue';
import SiteLabel from '../kit/SiteLabel.vue';
import TimeAgo from '../kit/TimeAgo.vue';
import TroubleNote from '../sources/TroubleNote.vue';
import { t } from './messages';
import { isSilent } from './searches';

defineProps<{ watch: Watch }>();
</script>

<template>
  <Panel v-if="watch.searches.length === 0" :title="t('searches')">
    <p class="muted small">{{ t('noSearches') }}</p>
  </Panel>
  <Panel v-else :title="t('searches')" :hint="t('searchesHint', { n: watch.searchMinutes })" flush>
    <ul class="searches rows plain-list">
      <li v-for="search in watch.searches" :key="`${search.site} ${search.words}`">
        <div class="grow">
          <p class="row spread">
            <SiteLabel :site="search.site" /><code class="small">{{ search.words }}</code>
          </p>
          <p class="row spread muted small">
            <span>{{ t('answered') }} <TimeAgo :time="search.lastAnsweredAt" /></span>
            <span v-if="search.hitCount !== null && !isSilent(search)">{{
              t('hits', { n: search.hitCount })
            }}</span>
          </p>
          <div v-if="isSilent(search)" class="notice warn">
            <TroubleNote :trouble="explainTrouble(search.failure ?? 'browser')" />
          </div>
        </div>
      </li>
    </ul>
  </Panel>
</template>

<style scoped>
.notice {
  margin-top: 6px;
}
</style>

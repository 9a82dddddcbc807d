<script setup lang="ts">
import { getStatus } from '@newsvane/shared/api/articles';
import { listBrowsers } from '@newsvane/shared/api/browsers';
import { listSources, SOURCE_STATES } from '@newsvane/shared/api/sources';
import { formatCount } from '@newsvane/shared/ui/format';
import { isOnline } from '../browsers/online';
import Loaded from '../kit/Loaded.vue';
import Panel from '../kit/Panel.vue';
import ScopedLink from '../kit/ScopedLink.vue';
import { can } from '../kit/session';
import TimeAgo from '../kit/TimeAgo.vue';
import { useLoad } from '../kit/use-load';
import { sourceName, troubleOf } from '../sources/describe';
import SourceState from '../sources/SourceState.vue';
import { t } from './messages';

const MOST_TROUBLES = 4;

const health = useLoad(
  async (call) => {
    const [{ sources }, status, paired] = await Promise.all([
      call(listSources, {}),
      call(getStatus, {}),
      can(listBrowsers.access) ? call(listBrowsers, {}) : undefined,
    ]);
    const running = sources.filter(({ enabled }) => enabled);
    const countOf = (state: string): number =>
      running.filter((source) => source.state === state).length;
    return {
      status,
      browsers: paired?.browsers,
      states: SOURCE_STATES.map((state) => ({ state, count: countOf(state) })).filter(
        ({ count }) => count > 0,
      ),
      troubled: running.filter(troubleOf).slice(0, MOST_TROUBLES),
      lastRunAt:
        running
          .flatMap(({ lastRunAt }) => lastRunAt ?? [])
          .toSorted()
          .at(-1) ?? null,
    };
  },
  { refreshMs: 30_000 },
);
</script>

<template>
  <Panel :title="t('health')">
    <template #actions
      ><ScopedLink class="small" to="/sources">{{ t('toSources') }}</ScopedLink></template
    >
    <Loaded v-slot="{ data }" :load="health">
      <div class="stack tight">
        <p v-if="data.states.length === 0" class="notice warn">{{ t('noSources') }}</p>
        <p v-else class="row">
          <span v-for="{ state, count } in data.states" :key="state"
            ><SourceState :state /> {{ count }}</span
          >
        </p>
        <p v-for="source in data.troubled" :key="source.id" class="small">
          <ScopedLink to="/sources" :query="{ show: 'trouble' }">{{
            sourceName(source)
          }}</ScopedLink><br />
          <span class="muted">{{ troubleOf(source)?.reason }}</span>
        </p>
        <dl class="facts">
          <dt>{{ t('lastRun') }}</dt>
          <dd><TimeAgo :time="data.lastRunAt" /></dd>
          <template v-if="data.browsers">
            <dt>{{ t('browsers') }}</dt>
            <dd>{{ data.browsers.filter(isOnline).length }} / {{ data.browsers.length }}</dd>
          </template>
          <dt>{{ t('pending') }}</dt>
          <dd>{{ formatCount(data.status.pending) }}</dd>
          <template v-if="data.status.setAside > 0">
            <dt>{{ t('setAside') }}</dt>
            <dd>
              <span class="tag bad">{{ formatCount(data.status.setAside) }}</span>
            </dd>
          </template>
        </dl>
      </div>
    </Loaded>
  </Panel>
</template>

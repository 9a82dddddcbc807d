<script setup lang="ts">
import { CalendarSearch } from '@lucide/vue';
import { getCalendar } from '@newsvane/shared/api/stories';
import EmptyState from './EmptyState.vue';
import Loaded from './Loaded.vue';
import { common } from './messages';
import Panel from './Panel.vue';
import PeriodList from './PeriodList.vue';
import ScopedLink from './ScopedLink.vue';
import { useLoad } from './use-load';
import { useScope } from './use-scope';

const { scope, change } = useScope();
const calendar = useLoad((call) => call(getCalendar, {}));
</script>

<template>
  <Panel>
    <Loaded v-slot="{ data }" :load="calendar">
      <EmptyState
        v-if="data.periods.length === 0"
        :title="common('empty.nothing')"
        :text="common('empty.start')"
      >
        <ScopedLink class="button primary" to="/sources">{{
          common('empty.toSources')
        }}</ScopedLink>
      </EmptyState>
      <EmptyState
        v-else
        :icon="CalendarSearch"
        :title="common('empty.range')"
        :text="common('empty.elsewhere')"
      >
        <div class="stack tight">
          <PeriodList :periods="data.periods" @pick="change({ range: $event })" />
          <button
            v-if="scope.sites.length > 0"
            class="button quiet"
            type="button"
            @click="change({ sites: [] })"
          >
            {{ common('scope.allSites') }}
          </button>
        </div>
      </EmptyState>
    </Loaded>
  </Panel>
</template>

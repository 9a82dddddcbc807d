<script setup lang="ts">
import { CheckCheck, Pencil } from '@lucide/vue';
import { getWatch, markWatchRead } from '@newsvane/shared/api/watches';
import { siteName } from '@newsvane/shared/ui/names';
import { ref } from 'vue';
import { RouterLink } from 'vue-router';
import Additions from '../kit/Additions.vue';
import Loaded from '../kit/Loaded.vue';
import PageHeader from '../kit/PageHeader.vue';
import ScopeFilter from '../kit/ScopeFilter.vue';
import { api } from '../kit/session';
import { useAction } from '../kit/use-action';
import { useLoad } from '../kit/use-load';
import FeedPanel from './FeedPanel.vue';
import { t } from './messages';
import { silentSites } from './searches';
import SearchesPanel from './SearchesPanel.vue';
import WatchStories from './WatchStories.vue';
import WatchTrend from './WatchTrend.vue';

const { id } = defineProps<{ id: number }>();

const loaded = useLoad((call) => call(getWatch, { params: { id } }), { refreshMs: 10_000 });

/** Counts the changes made here, after each of which the page's parts load again. */
const revision = ref(0);

function refresh(): void {
  revision.value++;
  loaded.reload();
}

const reading = useAction(() => api(markWatchRead, { params: { id } }).then(refresh));
</script>

<template>
  <Loaded v-slot="{ data: watch }" :load="loaded">
    <PageHeader :title="watch.name">
      <template #below>
        <p class="row muted">
          <RouterLink v-if="!watch.query" :to="`/stories/${watch.storyId}`">{{
            t('follows')
          }}</RouterLink>
          <code v-else-if="watch.query !== watch.name">{{ watch.query }}</code>
          <span v-if="watch.paused" class="tag">{{ t('paused') }}</span>
        </p>
      </template>
      <button v-if="watch.unread > 0" class="button" type="button" @click="reading.run()">
        <CheckCheck />{{ t('markRead') }}
      </button>
      <Additions place="watch.actions" :given="{ watch }" />
      <RouterLink class="button" :to="`/watches/${watch.id}/edit`"
        ><Pencil />{{ t('edit') }}</RouterLink
      >
    </PageHeader>
    <ScopeFilter offers-all />
    <p v-if="silentSites(watch).length > 0" class="notice warn" role="status">
      {{ t('incomplete', { sites: silentSites(watch).map(siteName).join(' / ') }) }}
    </p>
    <div :key="watch.id" class="columns">
      <div class="stack">
        <WatchTrend :id="watch.id" :name="watch.name" :revision />
        <WatchStories :id="watch.id" :revision @marked="refresh" />
      </div>
      <div class="stack">
        <SearchesPanel v-if="watch.query" :watch />
        <FeedPanel :watch @changed="loaded.reload" />
      </div>
    </div>
  </Loaded>
</template>

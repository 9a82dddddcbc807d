<script setup lang="ts">
import type { StoryDetail } from '@newsvane/shared/api/stories';
import { getThread, MOST_NEIGHBOURS } from '@newsvane/shared/api/threads';
import { formatDay, formatPeriod } from '@newsvane/shared/ui/format';
import { word } from '@newsvane/shared/ui/words';
import { computed, reactive, ref } from 'vue';
import Panel from '../kit/Panel.vue';
import ScopedLink from '../kit/ScopedLink.vue';
import Segmented from '../kit/Segmented.vue';
import { useLoad } from '../kit/use-load';
import LoadFailure from './LoadFailure.vue';
import { t } from './messages';

const { story } = defineProps<{ story: StoryDetail }>();

const STEP = 25;
const VIEWS = ['milestones', 'all'] as const;
/** A thread of more stories than this opens on its milestones. */
const SHORT = 7;

const reach = reactive({ before: SHORT - 1, after: SHORT - 1 });
const load = useLoad((call) => call(getThread, { params: { id: story.id }, query: { ...reach } }));
const thread = computed(() => load.data?.thread);

const chosenView = ref<(typeof VIEWS)[number]>('milestones');
const isLong = computed(() => (thread.value?.storyCount ?? 0) > SHORT);
const showsAll = computed(() => !isLong.value || chosenView.value === 'all');
const shown = computed(() => thread.value?.[showsAll.value ? 'stories' : 'milestones'] ?? []);

/** A day is named once, beside its first story. */
const entries = computed(() =>
  shown.value.map((entry, index, all) => {
    const day = formatDay(entry.firstAt);
    const previous = all[index - 1];
    return { ...entry, day, startsDay: !previous || formatDay(previous.firstAt) !== day };
  }),
);

function extend(side: keyof typeof reach): void {
  reach[side] = Math.min(reach[side] + STEP, MOST_NEIGHBOURS);
}
</script>

<template>
  <Panel
    v-if="thread && thread.storyCount > 1"
    :title="t('thread')"
    :hint="
      t('threadHint', {
        stories: thread.storyCount,
        articles: thread.articleCount,
        period: formatPeriod(thread.firstAt, thread.lastAt),
      })
    "
  >
    <template v-if="isLong" #actions>
      <Segmented
        v-model="chosenView"
        :label="t('view')"
        :options="VIEWS"
        :name="(view) => t(`view.${view}`)"
      />
    </template>
    <div class="stack tight" :aria-busy="load.loading">
      <button
        v-if="showsAll && thread.earlier > 0"
        class="button small"
        type="button"
        :disabled="reach.before === MOST_NEIGHBOURS"
        @click="extend('before')"
      >
        {{ t('earlier', { n: thread.earlier }) }}
      </button>
      <ol class="plain-list">
        <li v-for="entry in entries" :key="entry.id" :aria-current="entry.id === story.id">
          <time
            class="muted small"
            :class="{ repeated: !entry.startsDay }"
            :datetime="entry.firstAt"
            >{{ entry.day }}</time
          >
          <p>
            <template v-if="entry.id === story.id">
              <strong>{{ entry.title }}</strong> <span class="tag">{{ t('thisStory') }}</span>
            </template>
            <ScopedLink v-else :to="`/stories/${entry.id}`">{{ entry.title }}</ScopedLink>
          </p>
          <span class="muted small">{{ word('articleCount', { n: entry.articleCount }) }}</span>
        </li>
      </ol>
      <button
        v-if="showsAll && thread.later > 0"
        class="button small"
        type="button"
        :disabled="reach.after === MOST_NEIGHBOURS"
        @click="extend('after')"
      >
        {{ t('later', { n: thread.later }) }}
      </button>
    </div>
  </Panel>
  <LoadFailure v-else :title="t('thread')" :load />
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  column-gap: 14px;
}

li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: baseline;
}

time,
li > span {
  text-align: right;
}

.repeated {
  opacity: 0;
}

p {
  position: relative;
  padding: 4px 0 4px 16px;
  border-left: 1px solid var(--line);
}

p::before {
  position: absolute;
  top: 11px;
  left: -5px;
  box-sizing: border-box;
  width: 9px;
  height: 9px;
  border: 2px solid var(--ink-faint);
  border-radius: 50%;
  background: var(--surface);
  content: '';
}

[aria-current='true'] p::before {
  border-color: var(--accent);
  background: var(--accent);
}

a {
  text-decoration: none;
}

.button {
  place-self: start;
}

@media (width < 720px) {
  ol {
    grid-template-columns: minmax(0, 1fr) auto;
  }

  time {
    grid-column: 1 / -1;
    padding-top: 4px;
    text-align: left;
  }

  .repeated {
    display: none;
  }

  p {
    margin-left: 4px;
  }
}
</style>

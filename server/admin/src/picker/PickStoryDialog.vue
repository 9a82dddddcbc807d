<script setup lang="ts">
import { formatDay } from '@newsvane/shared/ui/format';
import { word } from '@newsvane/shared/ui/words';
import { computed, ref } from 'vue';
import FormModal from '../kit/FormModal.vue';
import Loaded from '../kit/Loaded.vue';
import { useLoad } from '../kit/use-load';
import { useScope } from '../kit/use-scope';
import { findStories, leadingStories, storiesLike } from './candidates';
import { t } from './messages';

const { like, except, submit } = defineProps<{
  title: string;
  confirm: string;
  note?: string;
  /** Until something is typed, offer stories near this in time and words, instead of those of the page's range. */
  like?: { title: string; time: string };
  except: number[];
  submit: (storyId: number) => Promise<unknown>;
}>();

const MOST_SHOWN = 30;

const { request } = useScope();
const typed = ref('');
const chosenId = ref<number>();

const offered = useLoad(
  (call) => {
    if (typed.value) return findStories(call, typed.value);
    return like ? storiesLike(call, like) : leadingStories(call, request());
  },
  { pauseMs: 150 },
);

const shown = computed(() =>
  (offered.data ?? []).filter(({ id }) => !except.includes(id)).slice(0, MOST_SHOWN),
);

/** Never one that further typing has hidden. */
const chosen = computed(() => shown.value.find(({ id }) => id === chosenId.value));
</script>

<template>
  <FormModal
    :title
    :confirm
    wide
    :disabled="!chosen"
    :submit="async () => chosen && submit(chosen.id)"
  >
    <input
      autofocus
      v-model.trim="typed"
      type="search"
      :aria-label="t('find')"
      :placeholder="t('find')"
    />
    <div class="candidates">
      <Loaded :load="offered">
        <p v-if="shown.length === 0" class="muted">{{ t('none') }}</p>
        <div v-else role="radiogroup" :aria-label="t('candidates')">
          <label v-for="story in shown" :key="story.id" class="check">
            <input v-model="chosenId" type="radio" name="story" :value="story.id" />
            <span class="grow">{{ story.title }}</span>
            <span class="muted small"
              >{{ formatDay(story.time) }} ·
              {{ word('articleCount', { n: story.articleCount }) }}</span
            >
          </label>
        </div>
      </Loaded>
    </div>
    <p v-if="note" class="muted small">{{ note }}</p>
  </FormModal>
</template>

<style scoped>
.candidates {
  height: min(340px, 45dvh);
  overflow-y: auto;
}

.check {
  padding: 7px 8px;
  border-radius: var(--radius);
}

.check:is(:hover, :has(:checked)) {
  background: var(--sunken);
}
</style>

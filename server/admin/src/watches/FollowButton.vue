<script setup lang="ts">
import { Bell, BellRing } from '@lucide/vue';
import type { StoryDetail } from '@newsvane/shared/api/stories';
import { createWatch, listWatches } from '@newsvane/shared/api/watches';
import { language } from '@newsvane/shared/ui/i18n';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { nameFrom } from '../kit/name-from';
import { api } from '../kit/session';
import { toast } from '../kit/toasts';
import { useAction } from '../kit/use-action';
import { useLoad } from '../kit/use-load';
import { t } from './messages';

const { story } = defineProps<{ story: StoryDetail }>();

const list = useLoad((call) => call(listWatches, {}));
const existing = computed(() => list.data?.watches.find(({ storyId }) => storyId === story.id));

const following = useAction(async () => {
  await api(createWatch, {
    body: {
      name: nameFrom(story.title),
      storyId: story.id,
      alerts: { newStory: false, burst: true, hotList: true, outlets: story.sites.length + 1 },
      channels: [{ type: 'browser' }],
      language: language.value,
    },
  });
  toast(t('followed'));
  list.reload();
});
</script>

<template>
  <RouterLink v-if="existing" class="button" :to="`/watches/${existing.id}?all=1`"
    ><BellRing />{{ t('following') }}</RouterLink
  >
  <button
    v-else
    class="button"
    type="button"
    :disabled="list.loading || following.busy"
    @click="following.run()"
  >
    <Bell />{{ t('follow') }}
  </button>
</template>

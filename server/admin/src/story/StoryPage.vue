<script setup lang="ts">
import { getStory } from '@newsvane/shared/api/stories';
import { watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import Loaded from '../kit/Loaded.vue';
import { useLoad } from '../kit/use-load';
import StoryView from './StoryView.vue';

const { id } = defineProps<{ id: number }>();

const route = useRoute();
const router = useRouter();
const story = useLoad((call) => call(getStory, { params: { id } }), { refreshMs: 60_000 });

// A merged story answers as the one that it joined.
watch(
  () => story.data?.id,
  (current) => {
    if (current && current !== id) {
      void router.replace({ path: `/stories/${current}`, query: route.query });
    }
  },
);
</script>

<template>
  <Loaded v-slot="{ data }" :load="story"
    ><StoryView :story="data" @changed="story.reload"
  /></Loaded>
</template>

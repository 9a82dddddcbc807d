<script setup lang="ts">
import { getStoryReprints } from '@newsvane/shared/api/reprints';
import type { StoryDetail } from '@newsvane/shared/api/stories';
import { computed, ref } from 'vue';
import Panel from '../kit/Panel.vue';
import { useLoad } from '../kit/use-load';
import FamilyTree from './FamilyTree.vue';
import LoadFailure from './LoadFailure.vue';
import { t } from './messages';

const { story } = defineProps<{ story: StoryDetail }>();

const load = useLoad((call) => call(getStoryReprints, { params: { id: story.id } }));
const families = computed(() => load.data?.families ?? []);
const limit = ref(2);
</script>

<template>
  <Panel v-if="families.length > 0" :title="t('reprints')" :hint="t('reprintsHint')">
    <div class="stack">
      <FamilyTree v-for="family in families.slice(0, limit)" :key="family.original.id" :family />
      <p v-if="families.length > limit">
        <button class="button small" type="button" @click="limit = Infinity">
          {{ t('moreFamilies', { n: families.length - limit }) }}
        </button>
      </p>
    </div>
  </Panel>
  <LoadFailure v-else :title="t('reprints')" :load />
</template>

<script setup lang="ts">
import type { RankedStory } from '@newsvane/shared/api/stories';
import { formatCount, formatIndex } from '@newsvane/shared/ui/format';
import { siteName } from '@newsvane/shared/ui/names';
import { figureName } from '@newsvane/shared/ui/words';
import { computed } from 'vue';
import Modal from '../kit/Modal.vue';
import IndexParts from './IndexParts.vue';
import { t } from './messages';
import type { Ranking } from './ranking';

const { story, norms } = defineProps<{ story: RankedStory; norms: Ranking['norms'] }>();

const used = computed(() =>
  norms
    .filter(({ site, figure }) => story.sites.includes(site) && story.indexParts[figure])
    .map(({ site, figure, perPoint }) =>
      t('norm', {
        site: siteName(site),
        figure: figureName(figure),
        amount: formatCount(perPoint),
      }),
    ),
);
</script>

<template>
  <Modal :title="t('explainTitle', { index: formatIndex(story.index) })">
    <p>{{ story.title }}</p>
    <IndexParts :parts="story.indexParts" />
    <ul v-if="used.length > 0" class="plain-list notice small">
      <li v-for="norm in used" :key="norm">{{ norm }}</li>
    </ul>
  </Modal>
</template>

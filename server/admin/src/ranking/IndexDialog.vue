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
  story.sites
    .map((site) => ({
      site,
      amounts: norms
        .filter((norm) => norm.site === site && story.indexParts[norm.figure])
        .map(({ figure, perPoint }) => `${figureName(figure)} ${formatCount(perPoint)}`),
    }))
    .filter(({ amounts }) => amounts.length > 0),
);
</script>

<template>
  <Modal :title="t('explainTitle', { index: formatIndex(story.index) })">
    <p>{{ story.title }}</p>
    <IndexParts :parts="story.indexParts" />
    <div v-if="used.length > 0" class="notice small">
      <strong>{{ t('norms') }}</strong>
      <dl class="facts">
        <template v-for="{ site, amounts } in used" :key="site">
          <dt>{{ siteName(site) }}</dt>
          <dd>{{ amounts.join(' / ') }}</dd>
        </template>
      </dl>
    </div>
  </Modal>
</template>

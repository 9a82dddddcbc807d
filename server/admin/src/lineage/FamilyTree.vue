<script setup lang="ts">
import type { ReprintFamily } from '@newsvane/shared/api/reprints';
import { formatDuration, formatPercent } from '@newsvane/shared/ui/format';
import { computed, ref } from 'vue';
import FamilyMember from './FamilyMember.vue';
import { t } from './messages';

const { family, currentId } = defineProps<{ family: ReprintFamily; currentId?: number }>();

const SHOWN_AT_FIRST = 4;

const isOpen = ref(false);
const shown = computed(() =>
  family.reprints.filter(
    ({ id }, index) => isOpen.value || index < SHOWN_AT_FIRST || id === currentId,
  ),
);
const hidden = computed(() => family.reprints.length - shown.value.length);

const delayOf = (time: string): number => Date.parse(time) - Date.parse(family.original.newsTime);
</script>

<template>
  <div>
    <FamilyMember :article="family.original" :is-current="family.original.id === currentId">
      <span class="tag">{{ t('earliest') }}</span>
    </FamilyMember>
    <ol class="plain-list">
      <li v-for="reprint in shown" :key="reprint.id">
        <FamilyMember :article="reprint" :is-current="reprint.id === currentId">
          <span v-if="delayOf(reprint.newsTime) > 0">
            +{{ formatDuration(delayOf(reprint.newsTime)) }}
          </span>
          <span class="overlap" :title="t('overlapHint')">
            {{ t('overlap', { share: formatPercent(reprint.overlap) }) }}
          </span>
        </FamilyMember>
      </li>
      <li v-if="hidden > 0">
        <button class="button small" type="button" @click="isOpen = true">
          {{ t('moreReprints', { n: hidden }) }}
        </button>
      </li>
    </ol>
  </div>
</template>

<style scoped>
ol {
  margin: 4px 0 0 3px;
  padding-left: 16px;
  border-left: 2px solid var(--line);
}

li {
  padding-top: 6px;
}

.overlap {
  color: var(--ink);
}
</style>

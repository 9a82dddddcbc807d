<script setup lang="ts">
import type { SurgingWord } from '@newsvane/shared/api/overview';
import { formatPercent } from '@newsvane/shared/ui/format';
import { computed } from 'vue';
import BarList from '../kit/BarList.vue';
import Panel from '../kit/Panel.vue';
import ScopedLink from '../kit/ScopedLink.vue';
import { t } from './messages';

const { words } = defineProps<{ words: SurgingWord[] }>();

const MOST_SHOWN = 12;

const gainOf = ({ share, shareBefore }: SurgingWord): number => share - (shareBefore ?? 0);

function describeShare({ share, shareBefore }: SurgingWord): string {
  const now = formatPercent(share);
  return shareBefore == null ? now : `${formatPercent(shareBefore)} → ${now}`;
}

const items = computed(() =>
  words
    .slice(0, MOST_SHOWN)
    .sort((a, b) => gainOf(b) - gainOf(a))
    .map((surging) => ({
      word: surging.word,
      amount: surging.share,
      shown: describeShare(surging),
    })),
);
</script>

<template>
  <Panel :title="t('words')" :hint="t('wordsHint')">
    <p v-if="items.length === 0" class="muted">{{ t('noWords') }}</p>
    <BarList v-else v-slot="{ item: { word } }" :items>
      <ScopedLink to="/search" :query="{ q: word }">{{ word }}</ScopedLink>
    </BarList>
  </Panel>
</template>

<script setup lang="ts">
import { setMark, TONES, type Mark } from '@newsvane/shared/api/marks';
import { computed } from 'vue';
import { api } from '../kit/session';
import { useAction } from '../kit/use-action';
import { t } from './messages';

const { watchId, subject, marked } = defineProps<{
  watchId: number;
  subject: 'story' | 'article';
  marked: { id: number; title: string; mark: Mark };
}>();
const emit = defineEmits<{ marked: [] }>();

const marking = useAction(async (changes: Partial<Mark>) => {
  const body = { subject, subjectId: marked.id, ...marked.mark, ...changes };
  await api(setMark, { params: { id: watchId }, body });
  emit('marked');
});
const tone = computed({
  get: () => marked.mark.tone,
  set: (chosen) => void marking.run({ tone: chosen }),
});
const handled = computed({
  get: () => marked.mark.handled,
  set: (is) => void marking.run({ handled: is }),
});
</script>

<template>
  <div class="row small" :aria-busy="marking.busy">
    <select v-model="tone" :class="tone" :aria-label="t('toneOf', { title: marked.title })">
      <option :value="null">{{ t('noTone') }}</option>
      <option v-for="each in TONES" :key="each" :value="each">{{ t(`only.${each}`) }}</option>
    </select>
    <label class="check"><input v-model="handled" type="checkbox" />{{ t('handled') }}</label>
  </div>
</template>

<style scoped>
select {
  min-height: 28px;
  padding: 0 4px;
  border-color: var(--line);
}

.negative {
  background: var(--bad-wash);
  color: var(--bad);
}

.positive {
  background: var(--good-wash);
  color: var(--good);
}
</style>

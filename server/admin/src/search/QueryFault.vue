<script setup lang="ts">
import { computed } from 'vue';
import { faultOf } from './faults';
import { t } from './messages';

const { query } = defineProps<{ query: string }>();

const found = computed(() => {
  const error = faultOf(query);
  if (!error) return undefined;
  const [spot = ' ', ...after] = Array.from(query.slice(error.position));
  return {
    fault: error.fault,
    before: query.slice(0, error.position),
    spot,
    after: after.join(''),
  };
});
</script>

<template>
  <div v-if="found" class="notice bad" role="alert">
    <strong>{{ t(`fault.${found.fault}`) }}</strong>
    <p>
      <code
        >{{ found.before }}<mark>{{ found.spot }}</mark
        >{{ found.after }}</code
      >
    </p>
  </div>
</template>

<style scoped>
code {
  color: var(--ink);
  font-size: 15px;
  white-space: pre-wrap;
}

mark {
  padding: 0 2px;
  background: var(--bad);
  color: var(--surface);
}
</style>

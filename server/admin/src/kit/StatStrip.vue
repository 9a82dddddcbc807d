<script setup lang="ts">
export interface Stat {
  label: string;
  value: string;
  note?: string;
}

defineProps<{ stats: Stat[] }>();
</script>

<template>
  <dl class="stat-strip">
    <div v-for="{ label, value, note } in stats" :key="label">
      <dt class="muted small">{{ label }}</dt>
      <dd class="value">{{ value }}</dd>
      <dd v-if="note" class="muted small">{{ note }}</dd>
    </div>
  </dl>
</template>

<style scoped>
.stat-strip {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(clamp(96px, 8vw, 140px), 1fr));
  column-gap: 16px;
  margin: 0;
  border-top: 2px solid var(--ink);
}

/* The values of a row stay level when a label wraps. */
.stat-strip > div {
  display: grid;
  grid-row: span 3;
  grid-template-rows: subgrid;
  padding-top: 12px;
}

dt {
  align-self: end;
}

dd {
  margin: 0;
}

.value {
  font-size: clamp(20px, 2.2vw, 26px);
  font-weight: 600;
  line-height: 1.3;
}
</style>

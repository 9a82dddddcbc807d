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
  gap: 12px 16px;
  margin: 0;
  padding: 12px 0 0;
  border-top: 2px solid var(--ink);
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

<script setup lang="ts" generic="Item extends { amount: number; shown: string; colour?: string }">
import { computed } from 'vue';

const { items } = defineProps<{ items: Item[] }>();
defineSlots<{ default: (props: { item: Item }) => unknown }>();

const most = computed(() => Math.max(...items.map((item) => item.amount)) || 1);
</script>

<template>
  <ul class="bar-list plain-list">
    <li v-for="(item, index) in items" :key="index">
      <span class="name"><slot :item /></span>
      <i
        :style="{ width: `${(100 * Math.max(item.amount, 0)) / most}%`, background: item.colour }"
      />
      <span class="shown">{{ item.shown }}</span>
    </li>
  </ul>
</template>

<style scoped>
.bar-list {
  display: grid;
  grid-template-columns: fit-content(50%) 1fr auto;
  align-items: center;
  gap: 7px 12px;
}

li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
}

i {
  min-width: 2px;
  height: 6px;
  border-radius: 3px;
  background: color-mix(in srgb, var(--accent) 65%, var(--surface));
}

.shown {
  color: var(--ink-soft);
  font-size: 13px;
  text-align: right;
}
</style>

<script setup lang="ts">
const PATHS = {
  pause: 'M7 4.5v11M13 4.5v11',
  play: 'M6.5 4.5v11l9-5.5z',
  settings:
    'M3 6h8m4 0h2M3 14h2m4 0h8M13 4a2 2 0 1 0 0 4 2 2 0 0 0 0-4M7 12a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
  search: 'm13 13 4 4M9 3.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11',
  back: 'M12 4.5 6.5 10l5.5 5.5',
  tick: 'm4.5 10.5 3.5 3.5 7.5-8',
  cross: 'm5.5 5.5 9 9m0-9-9 9',
};

defineProps<{ name: keyof typeof PATHS }>();
</script>

<template>
  <svg viewBox="0 0 20 20" width="18" height="18" aria-hidden="true"><path :d="PATHS[name]" /></svg>
</template>

<style scoped>
svg {
  flex: none;
  fill: none;
  stroke: currentColor;
  stroke-width: 1.7;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>

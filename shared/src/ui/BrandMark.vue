<script setup lang="ts">
const { size = 24 } = defineProps<{ size?: number }>();
</script>

<template>
  <img src="./mark.svg" alt="" :width="size" :height="size" />
</template>

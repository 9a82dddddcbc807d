<script setup lang="ts" generic="Place extends keyof Places">
import { computed, inject } from 'vue';
import { additionsKey, type Places } from './feature';
import { can } from './session';

const { place } = defineProps<{ place: Place; given?: Places[Place] }>();

const all = inject(additionsKey, []);
const shown = computed(() => all.filter((added) => added.place === place && can(added.access)));
</script>

<template>
  <component :is="component" v-for="({ component }, index) in shown" :key="index" v-bind="given" />
</template>

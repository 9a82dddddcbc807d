<script setup lang="ts">
import ChoiceBar from './ChoiceBar.vue';
import { t } from './messages';
import { PERIODS, type Period } from './periods';

const period = defineModel<Period>({ required: true });
</script>

<template>
  <ChoiceBar
    v-model="period"
    :label="t('period')"
    :choices="PERIODS"
    :name-of="(choice) => t(`period.${choice}`)"
  />
</template>

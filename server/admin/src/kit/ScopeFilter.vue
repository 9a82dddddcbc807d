<script setup lang="ts">
import { CalendarDays, ListFilter } from '@lucide/vue';
import { formatPeriod } from '@newsvane/shared/ui/format';
import { siteName } from '@newsvane/shared/ui/names';
import { computed } from 'vue';
import Dropdown from './Dropdown.vue';
import { common } from './messages';
import RangeForm from './RangeForm.vue';
import { RECENT_RANGES } from './scope';
import Segmented from './Segmented.vue';
import SitePicker from './SitePicker.vue';
import { useScope } from './use-scope';

const { offersAll } = defineProps<{ offersAll?: boolean }>();

const { scope, request, change, isAllTime } = useScope();

const presets = computed(() => [...RECENT_RANGES, ...(offersAll ? (['all'] as const) : [])]);

const preset = computed({
  get() {
    if (offersAll && isAllTime.value) return 'all';
    return typeof scope.value.range === 'string' ? scope.value.range : undefined;
  },
  set(range) {
    if (range === 'all') isAllTime.value = true;
    else change({ range });
  },
});

const daysLabel = computed(() => {
  const { from, to } = request();
  return preset.value ? common('scope.custom') : formatPeriod(from, to);
});

const sitesLabel = computed(() => {
  const [first, ...others] = scope.value.sites;
  if (!first) return common('scope.allSites');
  return others.length === 0
    ? siteName(first)
    : common('scope.someSites', { n: others.length + 1 });
});
</script>

<template>
  <div class="scope-filter row">
    <Segmented
      :label="common('scope.range')"
      :options="presets"
      :name="(range) => common(`scope.${range}`)"
      v-model="preset"
    />
    <Dropdown v-slot="{ close }" :label="daysLabel" :icon="CalendarDays" :active="!preset">
      <RangeForm @done="close" />
    </Dropdown>
    <Dropdown :label="sitesLabel" :icon="ListFilter" :active="scope.sites.length > 0">
      <SitePicker />
    </Dropdown>
  </div>
</template>

<style scoped>
.scope-filter {
  --segment-height: 30px;
}
</style>

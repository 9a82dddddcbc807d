<script setup lang="ts">
import { formatExact } from '@newsvane/shared/ui/format';
import { computed } from 'vue';
import { common } from './messages';
import { usePage } from './use-query';

const { total, size } = defineProps<{
  total: number;
  size: number;
  /** The list is at least `total` long, but how long is not known. */
  openEnded?: boolean;
}>();

const page = usePage();
const lastPage = computed(() => Math.max(Math.ceil(total / size), 1));
const position = computed(() =>
  common('pageOf', {
    first: formatExact(Math.min((page.value - 1) * size + 1, total)),
    last: formatExact(Math.min(page.value * size, total)),
    total: formatExact(total),
  }),
);
</script>

<template>
  <nav v-if="lastPage > 1 || page > 1" class="row end" :aria-label="common('pages')">
    <span v-if="!openEnded" class="muted small">{{ position }}</span>
    <button
      class="button"
      type="button"
      :disabled="page === 1"
      @click="page = Math.min(page - 1, lastPage)"
    >
      {{ common('previous') }}
    </button>
    <button class="button" type="button" :disabled="page >= lastPage" @click="page += 1">
      {{ common('next') }}
    </button>
  </nav>
</template>

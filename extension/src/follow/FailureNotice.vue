<script setup lang="ts">
import type { TaskFailure } from '@newsvane/shared/api/tasks';
import { failureReason } from '@newsvane/shared/ui/failures';

defineProps<{ failure: TaskFailure }>();
</script>

<template>
  <div class="notice warn row" role="alert">
    <p class="grow">
      <strong>{{ failureReason(failure.cause) }}</strong><br />
      <span lang="en">{{ failure.message }}</span>
    </p>
    <slot />
  </div>
</template>

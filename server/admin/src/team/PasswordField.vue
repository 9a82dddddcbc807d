<script setup lang="ts">
import { t } from './messages';

const password = defineModel<string>({ required: true });
</script>

<template>
  <label class="field">
    <span>{{ t('newPassword') }}</span>
    <input
      v-model="password"
      name="password"
      type="password"
      required
      minlength="8"
      maxlength="200"
      autocomplete="new-password"
    />
  </label>
</template>

<script setup lang="ts" generic="Choice extends Role">
import type { Role } from '@newsvane/shared/api/endpoint';
import { t } from './messages';
import { roleName } from './role-name';

defineProps<{ roles: readonly Choice[] }>();
const role = defineModel<Choice>({ required: true });

const describe = (choice: Role): string => t(`may.${choice}`);
</script>

<template>
  <label class="field">
    <span>{{ t('role') }}</span>
    <select v-model="role" name="role">
      <option v-for="choice in roles" :key="choice" :value="choice">{{ roleName(choice) }}</option>
    </select>
    <span class="muted small">{{ describe(role) }}</span>
  </label>
</template>

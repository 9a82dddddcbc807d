<script setup lang="ts">
import { t } from './messages';
import type { Field } from './schema';

defineProps<{ fields: Field[]; isReply?: boolean }>();
</script>

<template>
  <ul class="plain-list">
    <li v-for="{ name, type, isRequired, rules, fields: inner } in fields" :key="name">
      <p class="row">
        <code class="name">{{ name }}</code>
        <code v-if="type">{{ type }}</code>
        <span v-if="isRequired && !isReply" class="tag warn">{{ t('required') }}</span>
        <span v-if="isRequired === false && isReply" class="tag">{{ t('optional') }}</span>
        <span v-if="rules.length > 0" class="muted small">{{ rules.join(' · ') }}</span>
      </p>
      <FieldList v-if="inner.length > 0" class="inner" :fields="inner" :is-reply />
    </li>
  </ul>
</template>

<style scoped>
.row {
  gap: 0 10px;
  padding: 2px 0;
  overflow-wrap: anywhere;
}

code:not(.name) {
  color: var(--ink-soft);
}

.name {
  font-weight: 600;
}

.inner {
  margin-left: 4px;
  padding-left: 14px;
  border-left: 1px solid var(--line);
}
</style>

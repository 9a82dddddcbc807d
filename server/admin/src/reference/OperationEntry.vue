<script setup lang="ts">
import { ref } from 'vue';
import CopyField from '../kit/CopyField.vue';
import FieldList from './FieldList.vue';
import { t } from './messages';
import { summaryOf, type Operation } from './operations';

defineProps<{ operation: Operation }>();

const isOpen = ref(false);
</script>

<template>
  <details @toggle="isOpen = $event.newState === 'open'">
    <summary>
      <code>
        <strong>{{ operation.method }}</strong> {{ operation.path }}
      </code>
      <span class="muted">{{ summaryOf(operation) }}</span>
    </summary>
    <div v-if="isOpen" class="stack tight">
      <p>
        {{
          operation.isPublic ? t('public') : operation.description?.replace('Roles: ', t('roles'))
        }}
      </p>
      <template v-for="part in ['parameters', 'body'] as const" :key="part">
        <section v-if="operation[part].length > 0">
          <h3>{{ t(part) }}</h3>
          <FieldList :fields="operation[part]" />
        </section>
      </template>
      <section>
        <h3>{{ t('reply') }}</h3>
        <FieldList v-if="operation.reply" :fields="operation.reply" is-reply />
        <p v-else class="muted">{{ t('noJson') }}</p>
      </section>
      <CopyField :label="t('example')" :value="operation.curl" />
    </div>
  </details>
</template>

<style scoped>
summary {
  overflow-wrap: anywhere;
  cursor: pointer;
}

summary code {
  margin-right: 12px;
}

.stack {
  padding: 10px 0 6px 16px;
}

h3 {
  font-size: 14px;
}
</style>

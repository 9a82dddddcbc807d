<script setup lang="ts">
import { ask } from '../background/ask';
import { requestGrant } from '../permissions/grants';
import { patternOf } from '../permissions/host-pattern';
import type { Trouble } from '../server/connection';
import { common } from './messages';
import { openPage } from './pages';

const { serverUrl } = defineProps<{ trouble: Trouble; serverUrl: string }>();
const emit = defineEmits<{ retry: [] }>();

function retry(): void {
  void ask('retry');
  emit('retry');
}

async function allow(): Promise<void> {
  if (await requestGrant([patternOf(serverUrl)])) retry();
}
</script>

<template>
  <p class="notice row" :class="trouble === 'unreachable' ? 'warn' : 'bad'" role="alert">
    <span class="grow">{{ common(`trouble.${trouble}`) }} <slot /></span>
    <button v-if="trouble === 'revoked'" class="link" @click="openPage('welcome')">
      {{ common('pairAgain') }}
    </button>
    <button v-else-if="trouble === 'ungranted'" class="link" @click="allow">
      {{ common('allow') }}
    </button>
    <a
      v-else-if="trouble === 'update-extension'"
      class="link"
      :href="`${serverUrl}/browsers`"
      target="_blank"
    >
      {{ common('getUpdate') }}
    </a>
    <button v-else class="link" @click="retry">{{ common('retry') }}</button>
  </p>
</template>

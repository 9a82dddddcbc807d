<script setup lang="ts">
import { Keyboard } from '@lucide/vue';
import { computed, onMounted, onUnmounted, ref } from 'vue';
import { useRouter } from 'vue-router';
import type { NavigationEntry } from '../kit/feature';
import IconButton from '../kit/IconButton.vue';
import Modal from '../kit/Modal.vue';
import { useScope } from '../kit/use-scope';
import { t } from './messages';

const { entries } = defineProps<{ entries: NavigationEntry[] }>();

const router = useRouter();
const { link } = useScope();
const isHelping = ref(false);
let lastKey = '';

const listed = computed(() => [
  { keys: ['J', 'K'], label: t('shortcut.rows') },
  { keys: ['/'], label: t('shortcut.search') },
  ...entries.flatMap(({ key, label }) =>
    key ? { keys: ['G', key.toUpperCase()], label: label() } : [],
  ),
  { keys: ['?'], label: t('shortcut.help') },
]);

function focusHeadline(step: 1 | -1): void {
  const headlines = [...document.querySelectorAll<HTMLElement>('main a.headline')];
  const current = headlines.findIndex((headline) =>
    (headline.closest('tr, li') ?? headline).contains(document.activeElement),
  );
  const next = headlines[Math.max(current + step, 0)];
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: 'center' });
}

const ACTIONS: Record<string, () => unknown> = {
  j: () => focusHeadline(1),
  k: () => focusHeadline(-1),
  '/': () => [...document.querySelectorAll<HTMLElement>('[role="search"] input')].at(-1)?.focus(),
  '?': () => (isHelping.value = true),
};

function onKey(event: KeyboardEvent): void {
  const isTaken =
    event.target instanceof Element &&
    event.target.closest('input:not([type="checkbox"]), textarea, select, dialog');
  if (isTaken || event.ctrlKey || event.metaKey || event.altKey) return;

  const destination = lastKey === 'g' && entries.find(({ key }) => key === event.key);
  const action = destination ? () => router.push(link(destination.path)) : ACTIONS[event.key];
  lastKey = event.key;
  if (!action) return;
  event.preventDefault();
  action();
}

onMounted(() => addEventListener('keydown', onKey));
onUnmounted(() => removeEventListener('keydown', onKey));
</script>

<template>
  <IconButton
    class="wide-only"
    :icon="Keyboard"
    :label="t('shortcuts')"
    @click="isHelping = true"
  />
  <Teleport to="body">
    <Modal v-if="isHelping" :title="t('shortcuts')" @close="isHelping = false">
      <dl class="facts">
        <template v-for="{ keys, label } in listed" :key="label">
          <dt>{{ label }}</dt>
          <dd>
            <kbd v-for="key in keys" :key>{{ key }}</kbd>
          </dd>
        </template>
      </dl>
    </Modal>
  </Teleport>
</template>

<style scoped>
kbd {
  margin-left: 4px;
  padding: 1px 7px;
  border: 1px solid var(--line);
  border-radius: 4px;
  background: var(--sunken);
  font: 12px var(--font-mono);
}
</style>

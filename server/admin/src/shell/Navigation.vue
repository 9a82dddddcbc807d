<script setup lang="ts">
import { computed, onMounted, onUnmounted, useTemplateRef, watch } from 'vue';
import { useRoute } from 'vue-router';
import { NAVIGATION_GROUPS, type NavigationEntry } from '../kit/feature';
import ScopedLink from '../kit/ScopedLink.vue';
import { t } from './messages';

const { entries } = defineProps<{ entries: NavigationEntry[] }>();
const route = useRoute();

const groups = computed(() =>
  NAVIGATION_GROUPS.map((group) => ({
    group,
    members: entries.filter((entry) => entry.group === group),
  })).filter(({ members }) => members.length > 0),
);

function isCurrent(path: string): boolean {
  return `${route.meta.under ?? route.path}/`.startsWith(`${path}/`);
}

const list = useTemplateRef('list');

/** In a short window the list scrolls. `scrollIntoView` would also move where Tab starts. */
function revealCurrent(): void {
  const current = list.value?.querySelector<HTMLElement>('.current');
  if (!list.value || !current) return;
  const { scrollTop, clientHeight } = list.value;
  const least = current.offsetTop + current.offsetHeight - clientHeight;
  list.value.scrollTop = Math.min(Math.max(scrollTop, least), current.offsetTop);
}

const resizes = new ResizeObserver(revealCurrent);
onMounted(() => list.value && resizes.observe(list.value));
onUnmounted(() => resizes.disconnect());
watch(() => route.path, revealCurrent, { flush: 'post' });
</script>

<template>
  <nav ref="list" :aria-label="t('navigation')">
    <div v-for="{ group, members } in groups" :key="group">
      <p class="muted">{{ t(`group.${group}`) }}</p>
      <ScopedLink
        v-for="{ path, label, icon } in members"
        :key="path"
        :to="path"
        :class="{ current: isCurrent(path) }"
      >
        <component :is="icon" />{{ label() }}
      </ScopedLink>
    </div>
  </nav>
</template>

<style scoped>
nav {
  position: relative;
  display: grid;
  gap: 10px;
  overflow-y: auto;
  scrollbar-color: var(--line) transparent;
  scrollbar-width: thin;
  /* The shadow says that there is more below. Its cover scrolls, and hides it at the end. */
  background:
    linear-gradient(transparent, var(--paper) 50%) bottom / 100% 40px no-repeat local,
    linear-gradient(transparent, var(--line)) bottom / 100% 16px no-repeat scroll;
}

p {
  padding: 0 10px 2px;
  font-size: 12px;
}

a {
  display: flex;
  align-items: center;
  gap: 10px;
  padding: 6px 10px;
  border-radius: var(--radius);
  color: var(--ink-soft);
  text-decoration: none;
  outline-offset: -2px;
}

@media (width >= 900px) and (height < 1050px) {
  a {
    padding-block: 3px;
  }
}

a:hover,
.current {
  background: var(--sunken);
  color: var(--ink);
}

.current {
  font-weight: 600;
}

.current .lucide {
  color: var(--accent);
}
</style>

<script setup lang="ts">
import AppIcon from '../ui/AppIcon.vue';
import { t } from './messages';

const COLUMNS = [
  { heading: 'sent', icon: 'tick', points: ['sent.visited', 'sent.collected'] },
  { heading: 'never', icon: 'cross', points: ['never.secrets', 'never.pages', 'never.elsewhere'] },
] as const;
</script>

<template>
  <div class="card disclosure">
    <section v-for="{ heading, icon, points } in COLUMNS" :key="heading" :class="heading">
      <h2>{{ t(heading) }}</h2>
      <ul>
        <li v-for="point in points" :key="point"><AppIcon :name="icon" />{{ t(point) }}</li>
      </ul>
    </section>
    <p class="notice info">{{ t('team') }}</p>
  </div>
</template>

<style scoped>
.disclosure {
  display: flex;
  flex-wrap: wrap;
  gap: 16px 28px;
}

.sent {
  flex: 3 1 300px;
}

.never {
  flex: 2 1 200px;
}

li {
  display: flex;
  gap: 8px;
  margin-top: 8px;
  color: var(--ink-soft);
}

svg {
  margin-top: 2px;
  color: var(--good);
}

.never svg {
  color: var(--bad);
}

.notice {
  flex-basis: 100%;
}
</style>

<script setup lang="ts">
import type { Session } from '@newsvane/shared/api/accounts';
import { computed, useTemplateRef, watch } from 'vue';
import { RouterView, useRoute, useRouter } from 'vue-router';
import type { NavigationEntry } from '../kit/feature';
import { can } from '../kit/session';
import { t } from './messages';
import NotFoundPage from './NotFoundPage.vue';
import Sidebar from './Sidebar.vue';

const { navigation } = defineProps<{ navigation: NavigationEntry[]; session: Session }>();

const route = useRoute();
const router = useRouter();
const main = useTemplateRef('main');

const entries = computed(() =>
  navigation
    .filter(({ path }) => can(router.resolve(path).meta.access ?? 'read'))
    .toSorted((a, b) => a.order - b.order),
);

// As after loading a page, the keyboard and a screen reader start from its top.
watch(
  () => route.path,
  () => main.value?.focus({ preventScroll: true }),
);
</script>

<template>
  <div class="workbench">
    <a class="skip button" href="#content" @click.prevent="main?.focus()">{{ t('skip') }}</a>
    <Sidebar :entries :session />
    <main id="content" ref="main" tabindex="-1">
      <p v-if="session.demo" class="demo notice warn">{{ t('demo') }}</p>
      <div class="page">
        <RouterView v-if="can(route.meta.access ?? 'read')" :key="route.path" />
        <NotFoundPage v-else />
      </div>
    </main>
  </div>
</template>

<style scoped>
.workbench {
  display: grid;
  grid-template-columns: 208px minmax(0, 1fr);
  min-height: 100dvh;
}

main {
  outline: none;
}

.page {
  max-width: 1320px;
  margin: 0 auto;
  padding: 28px 32px 64px;
}

.demo {
  padding-block: 5px;
  border-radius: 0;
  font-size: 13px;
  text-align: center;
}

.skip {
  position: fixed;
  z-index: 20;
  top: 8px;
  left: 8px;
}

.skip:not(:focus) {
  translate: 0 -60px;
}

@media (width < 900px) {
  .workbench {
    display: block;
  }

  .page {
    padding: 18px 12px 48px;
  }
}
</style>

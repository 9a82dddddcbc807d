<script setup lang="ts">
import { LogOut, Menu } from '@lucide/vue';
import { signOut, type Session } from '@newsvane/shared/api/accounts';
import BrandMark from '@newsvane/shared/ui/BrandMark.vue';
import { word } from '@newsvane/shared/ui/words';
import { ref, watch } from 'vue';
import { useRoute } from 'vue-router';
import Additions from '../kit/Additions.vue';
import type { NavigationEntry } from '../kit/feature';
import IconButton from '../kit/IconButton.vue';
import LanguageSwitch from '../kit/LanguageSwitch.vue';
import ScopedLink from '../kit/ScopedLink.vue';
import { api } from '../kit/session';
import { useAction } from '../kit/use-action';
import AnalysisStatus from './AnalysisStatus.vue';
import { t } from './messages';
import Navigation from './Navigation.vue';
import Shortcuts from './Shortcuts.vue';

defineProps<{ entries: NavigationEntry[]; session: Session }>();

const route = useRoute();
const isOpen = ref(false);
watch(
  () => route.fullPath,
  () => (isOpen.value = false),
);

const leave = useAction(async () => {
  await api(signOut, {});
  // A fresh page holds nothing of this user's for the next.
  location.assign('/sign-in');
});
</script>

<template>
  <header class="sidebar">
    <div class="row spread">
      <ScopedLink class="brand" to="/"><BrandMark :size="26" />{{ word('product') }}</ScopedLink>
      <button
        class="menu button quiet"
        type="button"
        :aria-expanded="isOpen"
        @click="isOpen = !isOpen"
      >
        <Menu />{{ t('menu') }}
      </button>
    </div>
    <div class="drawer" :class="{ open: isOpen }">
      <Additions place="shell.top" />
      <Navigation :entries />
      <div class="foot">
        <AnalysisStatus />
        <div class="account">
          <p>
            <strong>{{ session.name }}</strong>
            <span class="muted small">{{ t(`role.${session.role}`) }}</span>
          </p>
          <IconButton :icon="LogOut" :label="t('signOut')" @click="leave.run()" />
        </div>
        <div class="row spread"><LanguageSwitch /><Shortcuts :entries /></div>
      </div>
    </div>
  </header>
</template>

<style scoped>
.sidebar {
  position: sticky;
  z-index: 5;
  top: 0;
  display: flex;
  flex-direction: column;
  height: 100dvh;
  padding: 26px 12px 12px;
  border-right: 1px solid var(--line);
  background: var(--paper);
}

.brand {
  display: flex;
  align-items: center;
  gap: 9px;
  padding: 0 9px;
  color: var(--ink);
  font: 700 18px / 34px var(--font-display);
  text-decoration: none;
}

.menu {
  display: none;
}

.drawer {
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: 16px;
  min-height: 0;
  padding-top: 16px;
}

.foot {
  display: grid;
  gap: 4px;
  margin-top: auto;
}

.account {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: 10px 0 0 10px;
  border-top: 1px solid var(--line);
}

.account p {
  display: grid;
  line-height: 1.35;
  overflow-wrap: anywhere;
}

@media (width < 900px) {
  .sidebar {
    height: auto;
    max-height: 100dvh;
    padding: 8px 4px;
    border-right: 0;
    border-bottom: 1px solid var(--line);
  }

  .menu {
    display: inline-flex;
  }

  .drawer:not(.open) {
    display: none;
  }
}
</style>

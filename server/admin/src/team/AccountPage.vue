<script setup lang="ts">
import { ref } from 'vue';
import PageHeader from '../kit/PageHeader.vue';
import { t } from './messages';
import PasswordDialog from './PasswordDialog.vue';
import TokensPanel from './TokensPanel.vue';

const isChanging = ref(false);
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('account')" :description="t('aboutAccount')">
      <button class="button" type="button" @click="isChanging = true">
        {{ t('changePassword') }}
      </button>
    </PageHeader>
    <TokensPanel />
    <PasswordDialog v-if="isChanging" @close="isChanging = false" />
  </div>
</template>

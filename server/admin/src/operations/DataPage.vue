<script setup lang="ts">
import { getStorage } from '@newsvane/shared/api/operations';
import { getPreferences } from '@newsvane/shared/api/preferences';
import { ref } from 'vue';
import BarList from '../kit/BarList.vue';
import { formatBytes } from '../kit/format-bytes';
import Loaded from '../kit/Loaded.vue';
import PageHeader from '../kit/PageHeader.vue';
import Panel from '../kit/Panel.vue';
import { useLoad } from '../kit/use-load';
import BackupsPanel from './BackupsPanel.vue';
import { t } from './messages';
import RetentionDialog from './RetentionDialog.vue';
import SetAsidePanel from './SetAsidePanel.vue';

const stored = useLoad(async (call) => {
  const [storage, preferences] = await Promise.all([
    call(getStorage, {}),
    call(getPreferences, {}),
  ]);
  const { uses } = storage;
  return {
    ...storage,
    ...preferences,
    total: formatBytes(uses.reduce((sum, { bytes }) => sum + bytes, 0)),
    bars: uses.map(({ use, bytes }) => ({ use, amount: bytes, shown: formatBytes(bytes) })),
  };
});
const isChanging = ref(false);
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('data')" :description="t('about')" />
    <SetAsidePanel />
    <Loaded v-slot="{ data }" :load="stored">
      <BackupsPanel :keep="data.keepBackups" @saved="stored.reload" />

      <Panel :title="t('space')" :hint="t('spaceHint', { total: data.total })">
        <div class="stack tight">
          <BarList v-slot="{ item }" :items="data.bars">{{ t(`use.${item.use}`) }}</BarList>
          <p v-if="data.freeBytes !== null" class="muted">
            {{ t('free', { free: formatBytes(data.freeBytes) }) }}
          </p>
        </div>
      </Panel>

      <Panel :title="t('retention')">
        <template #actions>
          <button class="button" type="button" @click="isChanging = true">
            {{ t('changeRetention') }}
          </button>
        </template>
        <p>
          {{
            data.keepArticlesDays ? t('keptFor', { n: data.keepArticlesDays }) : t('keptForGood')
          }}
        </p>
        <p>{{ t('othersKept', { tasks: data.keepTasksDays, pages: data.keepPagesDays }) }}</p>
      </Panel>
      <RetentionDialog
        v-if="isChanging"
        :days="data.keepArticlesDays"
        @saved="stored.reload"
        @close="isChanging = false"
      />
    </Loaded>
  </div>
</template>

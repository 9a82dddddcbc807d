<script setup lang="ts">
import { getWords, reanalyse } from '@newsvane/shared/api/words';
import ConfirmButton from '../kit/ConfirmButton.vue';
import Loaded from '../kit/Loaded.vue';
import PageHeader from '../kit/PageHeader.vue';
import Panel from '../kit/Panel.vue';
import { api, can } from '../kit/session';
import { toast } from '../kit/toasts';
import { useLoad } from '../kit/use-load';
import { t } from './messages';
import WordsForm from './WordsForm.vue';

const saved = useLoad((call) => call(getWords, {}));

async function startReanalysis(): Promise<void> {
  const { articles } = await api(reanalyse, {});
  toast(t('queued', { n: articles }));
}
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('title')" :description="t('about')" />
    <Panel>
      <Loaded v-slot="{ data }" :load="saved"><WordsForm :saved="data" /></Loaded>
    </Panel>
    <Panel :title="t('stored')" :hint="t('storedHint')">
      <ConfirmButton
        v-if="can(reanalyse.access)"
        :label="t('reanalyse')"
        :question="t('reanalyseQuestion')"
        :consequence="t('reanalyseText')"
        :act="startReanalysis"
      />
      <p v-else>{{ t('askAdmin') }}</p>
    </Panel>
  </div>
</template>

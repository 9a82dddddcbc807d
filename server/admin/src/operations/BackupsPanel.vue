<script setup lang="ts">
import { backUpNow, listBackups } from '@newsvane/shared/api/operations';
import { updatePreferences } from '@newsvane/shared/api/preferences';
import { formatTime } from '@newsvane/shared/ui/format';
import { ref } from 'vue';
import { formatBytes } from '../kit/format-bytes';
import Loaded from '../kit/Loaded.vue';
import { common } from '../kit/messages';
import Panel from '../kit/Panel.vue';
import { api } from '../kit/session';
import { toast } from '../kit/toasts';
import { useAction } from '../kit/use-action';
import { useLoad } from '../kit/use-load';
import { t } from './messages';

const props = defineProps<{ keep: number }>();
const emit = defineEmits<{ saved: [] }>();

const kept = useLoad((call) => call(listBackups, {}), { refreshMs: 15_000 });
const keepBackups = ref(props.keep);

const backingUp = useAction(() => api(backUpNow, {}).finally(kept.reload), {
  explain: { 'backup-under-way': () => t('backupUnderWay') },
});

const saving = useAction(async () => {
  await api(updatePreferences, { body: { keepBackups: keepBackups.value } });
  toast(common('saved'));
  emit('saved');
});
</script>

<template>
  <Loaded v-slot="{ data: { folder, backups } }" :load="kept">
    <Panel :title="t('backups')" :hint="t('backupsHint', { folder })" class="backups">
      <template #actions>
        <button
          class="button primary"
          type="button"
          :disabled="backingUp.busy"
          @click="backingUp.run()"
        >
          {{ backingUp.busy ? t('backingUp') : t('backUpNow') }}
        </button>
      </template>
      <div class="stack">
        <p v-if="keep === 0" class="notice warn">{{ t('backupsOff') }}</p>
        <p v-else-if="backups.length === 0" class="muted">{{ t('noBackups') }}</p>
        <ul v-if="backups.length > 0" class="stack tight plain-list">
          <li
            v-for="{ id, startedAt, bytes, failure, machine, file } in backups"
            :key="id"
            class="row"
          >
            <strong>{{ formatTime(startedAt) }}</strong>
            <span v-if="failure" class="tag bad">{{ t('failed') }}</span>
            <span v-else-if="bytes === null" class="tag">{{ t('unfinished') }}</span>
            <span v-else class="tag good">{{ formatBytes(bytes) }}</span>
            <span class="muted small">{{ failure ?? `${machine}: ${file}` }}</span>
          </li>
        </ul>
        <form @submit.prevent="saving.run()">
          <label class="row">
            {{ t('keepBackups') }}
            <input v-model.number="keepBackups" type="number" required min="0" max="365" />
            <button class="button" :disabled="saving.busy || keepBackups === keep">
              {{ common('save') }}
            </button>
          </label>
        </form>
      </div>
    </Panel>
  </Loaded>
</template>

<style scoped>
.backups {
  overflow-wrap: anywhere;
}
</style>

<script setup lang="ts">
import { pathOf } from '@newsvane/shared/api/client';
import { deleteReport, downloadReport, listReports } from '@newsvane/shared/api/reports';
import { formatTime } from '@newsvane/shared/ui/format';
import ConfirmButton from '../kit/ConfirmButton.vue';
import Loaded from '../kit/Loaded.vue';
import { common } from '../kit/messages';
import Pager from '../kit/Pager.vue';
import Panel from '../kit/Panel.vue';
import { api } from '../kit/session';
import { useLoad } from '../kit/use-load';
import { usePaging } from '../kit/use-query';
import { t } from './messages';

const PAGE_SIZE = 20;

const paging = usePaging(PAGE_SIZE);
const kept = useLoad((call) => call(listReports, { query: paging.value }), { refreshMs: 30_000 });

async function remove(id: number): Promise<void> {
  await api(deleteReport, { params: { id } });
  kept.reload();
}
</script>

<template>
  <Loaded v-slot="{ data: { reports, total } }" :load="kept">
    <Panel v-if="total > 0" :title="t('kept')" flush>
      <ul class="plain-list rows">
        <li v-for="{ id, name, format, from, to } in reports" :key="id" class="row">
          <div class="grow">
            <strong>{{ name }}</strong>
            <p class="muted small">
              {{ formatTime(from) }} – {{ formatTime(to) }} · {{ format.toUpperCase() }}
            </p>
          </div>
          <a
            class="button small"
            :href="pathOf(downloadReport, { params: { id } })"
            download
            :aria-label="t('downloadOf', { name })"
          >
            {{ t('download') }}
          </a>
          <ConfirmButton
            class="small danger"
            :label="common('delete')"
            :question="t('deleteQuestion', { name })"
            :consequence="t('deleteText')"
            :act="() => remove(id)"
          />
        </li>
      </ul>
    </Panel>
    <Pager :total :size="PAGE_SIZE" />
  </Loaded>
</template>

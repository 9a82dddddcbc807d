<script setup lang="ts">
import { Play } from '@lucide/vue';
import { runSource, updateSource, type Source } from '@newsvane/shared/api/sources';
import { findList } from '@newsvane/shared/sites/registry';
import { failureReason } from '@newsvane/shared/ui/failures';
import { computed, ref } from 'vue';
import ExternalLink from '../kit/ExternalLink.vue';
import IconButton from '../kit/IconButton.vue';
import { api, can } from '../kit/session';
import TimeAgo from '../kit/TimeAgo.vue';
import { toast } from '../kit/toasts';
import { useAction } from '../kit/use-action';
import { describeSchedule, shortName, sourceName, troubleOf } from './describe';
import { t } from './messages';
import OwnSourceActions from './OwnSourceActions.vue';
import ScheduleDialog from './ScheduleDialog.vue';
import SourceState from './SourceState.vue';
import TroubleNote from './TroubleNote.vue';

const { source } = defineProps<{ source: Source }>();
const emit = defineEmits<{ changed: [] }>();

const name = computed(() => sourceName(source));
const trouble = computed(() => troubleOf(source));
const isScheduling = ref(false);

const switching = useAction(async () => {
  await api(updateSource, { params: { id: source.id }, body: { enabled: !source.enabled } });
  emit('changed');
});

const running = useAction(async () => {
  await api(runSource, { params: { id: source.id } });
  toast(t('queued'));
  emit('changed');
});
</script>

<template>
  <tr>
    <th scope="row">
      <label class="check">
        <input
          type="checkbox"
          role="switch"
          :checked="source.enabled"
          :disabled="!can('edit')"
          :aria-label="t('switch', { name })"
          @click.prevent="switching.run()"
        />
        <span>
          {{ shortName(source) }}
          <span v-if="source.own?.format" class="tag">{{ t(`format.${source.own.format}`) }}</span>
          <span v-if="findList(source.site, source.list)?.needsLogin" class="tag">{{
            t('needsLogin')
          }}</span>
        </span>
      </label>
      <p v-if="source.own && source.own.format !== 'topic'" class="address muted small wide-only">
        <span>own-{{ source.id }}</span>
        <ExternalLink :href="source.own.url">{{ source.own.url }}</ExternalLink>
      </p>
    </th>
    <td class="health">
      <SourceState :state="source.state" />
      <TroubleNote v-if="trouble" :trouble />
      <p v-else-if="source.enabled && source.fallback" class="muted small">
        {{ t('fallback', { reason: failureReason(source.fallback.cause) }) }}
      </p>
    </td>
    <td class="fit wide-only">
      <TimeAgo v-if="source.enabled || source.lastRunAt" :time="source.lastRunAt" />
      <span v-if="source.itemCount !== null" class="muted">
        · {{ t('items', { n: source.itemCount }) }}</span
      >
    </td>
    <td class="fit wide-only">
      <TimeAgo v-if="source.enabled && source.nextRunAt" :time="source.nextRunAt" />
    </td>
    <td class="fit">
      <button
        v-if="can('edit')"
        class="button small"
        type="button"
        :title="t('scheduleOf', { name })"
        @click="isScheduling = true"
      >
        {{ describeSchedule(source.schedule) }}
      </button>
      <template v-else>{{ describeSchedule(source.schedule) }}</template>
      <ScheduleDialog
        v-if="isScheduling"
        :source
        @saved="emit('changed')"
        @close="isScheduling = false"
      />
    </td>
    <td class="fit actions">
      <IconButton
        v-if="can('edit') && source.enabled"
        :icon="Play"
        :label="t('runNow', { name })"
        @click="running.run()"
      />
      <OwnSourceActions v-if="can('edit') && source.own" :source @changed="emit('changed')" />
    </td>
  </tr>
</template>

<style scoped>
tr > :is(th, td) {
  padding-block: 6px;
}

.health {
  max-width: 340px;
}

.health > .tag {
  margin-right: 6px;
}

.address {
  display: grid;
  grid-template-columns: max-content minmax(0, max-content);
  gap: 8px;
  max-width: 400px;
  padding-left: 42px;
}

.address a {
  overflow: hidden;
  color: inherit;
  text-overflow: ellipsis;
  white-space: nowrap;
}

@media (width < 720px) {
  .actions > :deep(button) {
    display: flex;
  }
}
</style>

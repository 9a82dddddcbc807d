<script setup lang="ts">
import { createPairing, formatPairingCode, listBrowsers } from '@newsvane/shared/api/browsers';
import { formatTime } from '@newsvane/shared/ui/format';
import { computed, watch } from 'vue';
import CopyField from '../kit/CopyField.vue';
import Loaded from '../kit/Loaded.vue';
import { useLoad } from '../kit/use-load';
import LoadingGuide from './LoadingGuide.vue';
import { t } from './messages';

const emit = defineEmits<{ paired: [] }>();

const serverUrl = location.origin;

const pairing = useLoad(async (call) => {
  const { browsers } = await call(listBrowsers, {});
  return { known: browsers.map(({ id }) => id), ...(await call(createPairing, {})) };
});
const current = useLoad((call) => call(listBrowsers, {}), { refreshMs: 2000 });

const newcomer = computed(() =>
  current.data?.browsers.find(({ id }) => pairing.data?.known.includes(id) === false),
);
watch(
  () => newcomer.value?.id,
  (id) => id && emit('paired'),
);
</script>

<template>
  <LoadingGuide />
  <Loaded v-slot="{ data }" :load="pairing">
    <section class="stack tight paste">
      <strong>{{ t('paste') }}</strong>
      <CopyField
        :label="t('code')"
        :value="formatPairingCode({ serverUrl, secret: data.secret })"
      />
      <p class="row muted small">
        {{ t('validUntil', { time: formatTime(data.expiresAt) }) }}
        <button class="button quiet small" type="button" @click="pairing.reload">
          {{ t('renew') }}
        </button>
      </p>
    </section>
    <p class="notice" :class="{ good: newcomer }" role="status">
      {{ newcomer ? t('paired', { name: newcomer.name }) : t('waiting') }}
    </p>
  </Loaded>
</template>

<style scoped>
.paste {
  padding-top: 14px;
  border-top: 1px solid var(--line);
}
</style>

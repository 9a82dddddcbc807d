<script setup lang="ts">
import { parsePairingCode } from '@newsvane/shared/api/browsers';
import { ref, watch } from 'vue';
import { useRoute } from 'vue-router';
import CopyField from '../kit/CopyField.vue';
import Modal from '../kit/Modal.vue';
import { t } from './messages';

// A pairing code looks like a link, so people open it.
const code = ref<string>();
const route = useRoute();
watch(
  () => route.hash,
  () => {
    if (parsePairingCode(location.href)) code.value = location.href;
  },
  { immediate: true },
);
</script>

<template>
  <Modal v-if="code" :title="t('pairingCode')" @close="code = undefined">
    <p>{{ t('pairingCodeText') }}</p>
    <CopyField :label="t('pairingCode')" :value="code" />
  </Modal>
</template>

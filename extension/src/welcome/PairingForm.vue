<script setup lang="ts">
import { parsePairingCode } from '@newsvane/shared/api/browsers';
import { SITES } from '@newsvane/shared/sites/registry';
import { computed, onMounted, ref } from 'vue';
import { sitesSwitchedOn } from '../permissions/switches';
import { agreeAndPair, type PairingFailure } from '../server/pair';
import { settings } from '../ui/state';
import { t } from './messages';
import SiteChoice from './SiteChoice.vue';

const emit = defineEmits<{ paired: [serverUrl: string] }>();

const chosen = ref<string[]>([]);
const code = ref('');
const busy = ref(false);
const failure = ref<PairingFailure>();
const server = computed(() => parsePairingCode(code.value)?.serverUrl);

onMounted(async () => {
  chosen.value = (await sitesSwitchedOn(settings.value)).map((site) => site.id);
});

async function submit(): Promise<void> {
  const sites = SITES.filter((site) => chosen.value.includes(site.id));
  const serverUrl = server.value ?? '';
  busy.value = true;
  const outcome = await agreeAndPair(code.value, sites).finally(() => (busy.value = false));
  if (outcome === 'paired') emit('paired', serverUrl);
  else failure.value = outcome;
}
</script>

<template>
  <SiteChoice v-model="chosen" />
  <form class="card stack" @submit.prevent="submit">
    <h2>{{ t('pairing') }}</h2>
    <p v-if="settings.pairing" class="notice">
      {{ t('replaces', { server: settings.pairing.serverUrl }) }}
    </p>
    <div class="row">
      <input
        v-model="code"
        name="code"
        class="grow"
        placeholder="http://127.0.0.1:7878/#pair=…"
        autocomplete="off"
        spellcheck="false"
        required
        :readonly="busy"
        :aria-label="t('code')"
        aria-describedby="code-note"
        @input="failure = undefined"
      />
      <button class="button primary" :disabled="busy">{{ t(busy ? 'busy' : 'agree') }}</button>
    </div>
    <p v-if="failure" id="code-note" class="notice bad" role="alert">
      {{ t(`failure.${failure}`) }}
    </p>
    <p v-else id="code-note" class="fine">
      {{ server ? t('destination', { server }) : t('codeHint') }}
    </p>
  </form>
</template>

<style scoped>
input {
  font-family: var(--font-mono);
}

input,
button {
  min-height: 40px;
}
</style>

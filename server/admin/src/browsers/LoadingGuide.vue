<script setup lang="ts">
import { describeExtension } from '@newsvane/shared/api/browsers';
import { ref } from 'vue';
import Loaded from '../kit/Loaded.vue';
import Segmented from '../kit/Segmented.vue';
import { useLoad } from '../kit/use-load';
import ChromiumSteps from './ChromiumSteps.vue';
import FirefoxSteps from './FirefoxSteps.vue';
import { t } from './messages';

const NAMES = { chrome: 'Chrome', edge: 'Edge', firefox: 'Firefox' };

function thisBrowser(): keyof typeof NAMES {
  if (navigator.userAgent.includes('Firefox/')) return 'firefox';
  return navigator.userAgent.includes('Edg/') ? 'edge' : 'chrome';
}

const browser = ref(thisBrowser());
const bundled = useLoad((call) => call(describeExtension, {}));
</script>

<template>
  <Loaded v-slot="{ data: extension }" :load="bundled">
    <section class="stack tight">
      <div class="row spread">
        <strong>{{ t('load') }}</strong>
        <Segmented
          v-model="browser"
          :label="t('browser')"
          :options="['chrome', 'edge', 'firefox']"
          :name="(id) => NAMES[id]"
        />
      </div>
      <FirefoxSteps v-if="browser === 'firefox'" :extension />
      <ChromiumSteps v-else :browser :extension />
    </section>
  </Loaded>
</template>

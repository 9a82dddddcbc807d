<script setup lang="ts">
import { AppWindow, Download, Plus } from '@lucide/vue';
import { listBrowsers, revokeBrowser } from '@newsvane/shared/api/browsers';
import { formatTime } from '@newsvane/shared/ui/format';
import { ref } from 'vue';
import ActionsHeading from '../kit/ActionsHeading.vue';
import ConfirmButton from '../kit/ConfirmButton.vue';
import EmptyState from '../kit/EmptyState.vue';
import Loaded from '../kit/Loaded.vue';
import Modal from '../kit/Modal.vue';
import PageHeader from '../kit/PageHeader.vue';
import Panel from '../kit/Panel.vue';
import { api } from '../kit/session';
import TimeAgo from '../kit/TimeAgo.vue';
import { useLoad } from '../kit/use-load';
import BrowserVersion from './BrowserVersion.vue';
import LoadingGuide from './LoadingGuide.vue';
import { t } from './messages';
import { isOnline } from './online';
import PairingGuide from './PairingGuide.vue';

const paired = useLoad((call) => call(listBrowsers, {}), { refreshMs: 15_000 });
const guide = ref<'loading' | 'pairing'>();

async function unpair(id: number): Promise<void> {
  await api(revokeBrowser, { params: { id } });
  paired.reload();
}
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('title')" :description="t('about')">
      <button class="button" type="button" @click="guide = 'loading'">
        <Download />{{ t('getExtension') }}
      </button>
      <button class="button primary" type="button" @click="guide = 'pairing'">
        <Plus />{{ t('pair') }}
      </button>
    </PageHeader>

    <Loaded v-slot="{ data: { browsers } }" :load="paired">
      <Panel flush>
        <EmptyState
          v-if="browsers.length === 0"
          :icon="AppWindow"
          :title="t('none')"
          :text="t('noneText')"
        />
        <table v-else class="table">
          <thead>
            <tr>
              <th>{{ t('name') }}</th>
              <th>{{ t('status') }}</th>
              <th>{{ t('version') }}</th>
              <th class="wide-only">{{ t('lastSeen') }}</th>
              <th class="wide-only">{{ t('pairedAt') }}</th>
              <ActionsHeading />
            </tr>
          </thead>
          <tbody>
            <tr v-for="browser in browsers" :key="browser.id">
              <th scope="row">
                <strong>{{ browser.name }}</strong>
              </th>
              <td>
                <span v-if="browser.requiredUpdate" class="tag">{{ t('refused') }}</span>
                <span v-else-if="isOnline(browser)" class="tag good">{{ t('online') }}</span>
                <span v-else class="tag">{{ t('offline') }}</span>
              </td>
              <td><BrowserVersion :browser /></td>
              <td class="wide-only"><TimeAgo :time="browser.lastSeenAt" /></td>
              <td class="wide-only">{{ formatTime(browser.pairedAt) }}</td>
              <td class="fit">
                <ConfirmButton
                  class="small danger"
                  :label="t('unpair')"
                  :question="t('unpairQuestion', { name: browser.name })"
                  :consequence="t('unpairText')"
                  :act="() => unpair(browser.id)"
                />
              </td>
            </tr>
          </tbody>
        </table>
      </Panel>
    </Loaded>

    <Modal v-if="guide === 'loading'" :title="t('getExtension')" wide @close="guide = undefined">
      <LoadingGuide />
    </Modal>
    <Modal v-if="guide === 'pairing'" :title="t('pair')" wide @close="guide = undefined">
      <PairingGuide @paired="paired.reload" />
    </Modal>
  </div>
</template>

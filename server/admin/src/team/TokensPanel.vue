<script setup lang="ts">
import { KeyRound, Plus } from '@lucide/vue';
import { listTokens, revokeToken } from '@newsvane/shared/api/team';
import { formatTime } from '@newsvane/shared/ui/format';
import { ref } from 'vue';
import ActionsHeading from '../kit/ActionsHeading.vue';
import ConfirmButton from '../kit/ConfirmButton.vue';
import CopyField from '../kit/CopyField.vue';
import EmptyState from '../kit/EmptyState.vue';
import Loaded from '../kit/Loaded.vue';
import Modal from '../kit/Modal.vue';
import Panel from '../kit/Panel.vue';
import { api } from '../kit/session';
import { useLoad } from '../kit/use-load';
import { t } from './messages';
import { roleName } from './role-name';
import TokenDialog from './TokenDialog.vue';

const held = useLoad((call) => call(listTokens, {}));
const isGranting = ref(false);
const secret = ref<string>();

function show(token: string): void {
  secret.value = token;
  held.reload();
}

async function revoke(id: number): Promise<void> {
  await api(revokeToken, { params: { id } });
  held.reload();
}
</script>

<template>
  <Panel :title="t('tokens')" :hint="t('tokensHint')" flush>
    <template #actions>
      <button class="button primary" type="button" @click="isGranting = true">
        <Plus />{{ t('newToken') }}
      </button>
    </template>
    <Loaded v-slot="{ data: { tokens } }" :load="held">
      <EmptyState v-if="tokens.length === 0" :icon="KeyRound" :title="t('noTokens')" />
      <table v-else class="table">
        <thead>
          <tr>
            <th>{{ t('name') }}</th>
            <th>{{ t('role') }}</th>
            <th class="wide-only">{{ t('owner') }}</th>
            <th class="wide-only">{{ t('expires') }}</th>
            <ActionsHeading />
          </tr>
        </thead>
        <tbody>
          <tr v-for="token in tokens" :key="token.id">
            <th scope="row">
              <strong>{{ token.name }}</strong>
            </th>
            <td>{{ token.role ? roleName(token.role) : t('suspended') }}</td>
            <td class="wide-only">{{ token.userName ?? t('commandLine') }}</td>
            <td class="wide-only">
              {{ token.expiresAt ? formatTime(token.expiresAt) : t('forGood') }}
            </td>
            <td class="fit">
              <ConfirmButton
                class="small danger"
                :label="t('revoke')"
                :question="t('revokeQuestion', { name: token.name })"
                :consequence="t('revokeText')"
                :act="() => revoke(token.id)"
              />
            </td>
          </tr>
        </tbody>
      </table>
    </Loaded>

    <TokenDialog v-if="isGranting" @granted="show" @close="isGranting = false" />
    <Modal v-else-if="secret" :title="t('newToken')" @close="secret = undefined">
      <p>{{ t('tokenText') }}</p>
      <CopyField :label="t('newToken')" :value="secret" />
    </Modal>
  </Panel>
</template>

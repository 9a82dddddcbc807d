<script setup lang="ts">
import { ScrollText, UserPlus } from '@lucide/vue';
import {
  listUsers,
  renewPasswordLink,
  type Member,
  type PasswordLink,
} from '@newsvane/shared/api/team';
import { formatTime } from '@newsvane/shared/ui/format';
import { ref } from 'vue';
import { RouterLink } from 'vue-router';
import ActionsHeading from '../kit/ActionsHeading.vue';
import CopyField from '../kit/CopyField.vue';
import Loaded from '../kit/Loaded.vue';
import Modal from '../kit/Modal.vue';
import PageHeader from '../kit/PageHeader.vue';
import Panel from '../kit/Panel.vue';
import { api } from '../kit/session';
import { useAction } from '../kit/use-action';
import { useLoad } from '../kit/use-load';
import { t } from './messages';
import { roleName } from './role-name';
import UserDialog from './UserDialog.vue';

const TONES = { invited: 'info', active: 'good', disabled: '' };

const team = useLoad((call) => call(listUsers, {}));
const editing = ref<{ user?: Member }>();
const shown = ref<PasswordLink & { title: string }>();

function showLink(name: string, link: PasswordLink): void {
  shown.value = { ...link, title: t('linkFor', { name }) };
}

const renewing = useAction(async ({ id, name }: Member) => {
  showLink(name, await api(renewPasswordLink, { params: { id } }));
});

function endEditing(): void {
  editing.value = undefined;
  team.reload();
}
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('team')" :description="t('aboutTeam')">
      <RouterLink class="button" to="/audit"><ScrollText />{{ t('audit') }}</RouterLink>
      <button class="button primary" type="button" @click="editing = {}">
        <UserPlus />{{ t('invite') }}
      </button>
    </PageHeader>

    <Loaded v-slot="{ data: { users } }" :load="team">
      <Panel flush>
        <table class="table">
          <thead>
            <tr>
              <th>{{ t('name') }}</th>
              <th>{{ t('role') }}</th>
              <th>{{ t('state') }}</th>
              <ActionsHeading />
            </tr>
          </thead>
          <tbody>
            <tr v-for="user in users" :key="user.id">
              <th scope="row">
                <strong>{{ user.name }}</strong>
              </th>
              <td>{{ roleName(user.role) }}</td>
              <td>
                <span class="tag" :class="TONES[user.state]">{{ t(`state.${user.state}`) }}</span>
              </td>
              <td>
                <div class="row end">
                  <button
                    v-if="user.state !== 'disabled'"
                    class="button small"
                    type="button"
                    @click="renewing.run(user)"
                  >
                    {{ t('newLink') }}
                  </button>
                  <button
                    class="button small"
                    type="button"
                    :aria-label="t('editUser', { name: user.name })"
                    @click="editing = { user }"
                  >
                    {{ t('edit') }}
                  </button>
                </div>
              </td>
            </tr>
          </tbody>
        </table>
      </Panel>
    </Loaded>

    <UserDialog v-if="editing" :user="editing.user" @invited="showLink" @close="endEditing" />
    <Modal v-else-if="shown" :title="shown.title" @close="shown = undefined">
      <p>{{ t('linkText', { time: formatTime(shown.expiresAt) }) }}</p>
      <CopyField :label="shown.title" :value="shown.link" />
    </Modal>
  </div>
</template>

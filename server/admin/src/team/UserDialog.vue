<script setup lang="ts">
import {
  inviteUser,
  updateUser,
  USER_ROLES,
  type Member,
  type PasswordLink,
} from '@newsvane/shared/api/team';
import { reactive } from 'vue';
import FormModal from '../kit/FormModal.vue';
import { api, resumeSession } from '../kit/session';
import { t } from './messages';
import RoleField from './RoleField.vue';

/** Without a user, it invites one. */
const { user } = defineProps<{ user?: Member }>();
const emit = defineEmits<{ close: []; invited: [name: string, link: PasswordLink] }>();

const body = reactive({
  name: user?.name ?? '',
  role: USER_ROLES.find((role) => role === user?.role) ?? 'analyst',
  disabled: user?.state === 'disabled',
});

async function save(): Promise<void> {
  if (!user) return emit('invited', body.name, await api(inviteUser, { body }));
  await api(updateUser, { params: { id: user.id }, body });
  // It may have been this very admin.
  await resumeSession();
}

const explain = { 'name-taken': () => t('nameTaken'), 'last-admin': () => t('lastAdmin') };
</script>

<template>
  <FormModal
    :title="user ? t('editUser', { name: user.name }) : t('invite')"
    :confirm="user ? undefined : t('invite')"
    :submit="save"
    :explain
    @close="emit('close')"
  >
    <label class="field">
      <span>{{ t('name') }}</span>
      <input v-model.trim="body.name" name="name" required maxlength="100" autocomplete="off" />
    </label>
    <RoleField v-model="body.role" :roles="USER_ROLES" />
    <label v-if="user" class="check">
      <input v-model="body.disabled" type="checkbox" />{{ t('disable') }}
    </label>
  </FormModal>
</template>

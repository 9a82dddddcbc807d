<script setup lang="ts">
import { changePassword } from '@newsvane/shared/api/team';
import { reactive } from 'vue';
import FormModal from '../kit/FormModal.vue';
import { api } from '../kit/session';
import { toast } from '../kit/toasts';
import { t } from './messages';
import PasswordField from './PasswordField.vue';

const body = reactive({ current: '', password: '' });

async function change(): Promise<void> {
  await api(changePassword, { body });
  toast(t('passwordChanged'));
}
</script>

<template>
  <FormModal
    :title="t('changePassword')"
    :submit="change"
    :explain="{ 'bad-password': () => t('wrongPassword') }"
  >
    <label class="field">
      <span>{{ t('currentPassword') }}</span>
      <input
        v-model="body.current"
        name="current"
        type="password"
        required
        maxlength="200"
        autocomplete="current-password"
      />
    </label>
    <PasswordField v-model="body.password" />
  </FormModal>
</template>

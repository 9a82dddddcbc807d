<script setup lang="ts">
import { ROLES, type Role } from '@newsvane/shared/api/endpoint';
import { isWithin } from '@newsvane/shared/api/roles';
import { grantToken } from '@newsvane/shared/api/team';
import { reactive } from 'vue';
import FormModal from '../kit/FormModal.vue';
import { api, session } from '../kit/session';
import { t } from './messages';
import RoleField from './RoleField.vue';

const emit = defineEmits<{ close: []; granted: [token: string] }>();

const LIFETIMES = [30, 90, 365];

const roles = ROLES.filter((role) => session.value && isWithin(role, session.value.role));
const body = reactive<{ name: string; role: Role; days?: number }>({ name: '', role: 'viewer' });

async function grant(): Promise<void> {
  emit('granted', (await api(grantToken, { body })).token);
}
</script>

<template>
  <FormModal :title="t('newToken')" :submit="grant" @close="emit('close')">
    <label class="field">
      <span>{{ t('name') }}</span>
      <input v-model.trim="body.name" name="name" required maxlength="100" autocomplete="off" />
    </label>
    <RoleField v-model="body.role" :roles />
    <label class="field">
      <span>{{ t('expires') }}</span>
      <select v-model="body.days">
        <option :value="undefined">{{ t('forGood') }}</option>
        <option v-for="n in LIFETIMES" :key="n" :value="n">{{ t('afterDays', { n }) }}</option>
      </select>
    </label>
  </FormModal>
</template>

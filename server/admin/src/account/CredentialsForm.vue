<script setup lang="ts">
import { reactive } from 'vue';
import { t } from './messages';

export interface Credentials {
  name: string;
  password: string;
}

defineProps<{ isNew?: boolean; busy: boolean; error: string | undefined }>();
const emit = defineEmits<{ submit: [credentials: Credentials] }>();

const typed = reactive<Credentials>({ name: '', password: '' });
</script>

<template>
  <form class="stack" @submit.prevent="emit('submit', { ...typed })">
    <label class="field">
      <span>{{ t('name') }}</span>
      <input
        v-model.trim="typed.name"
        name="name"
        required
        maxlength="100"
        autocomplete="username"
        autocapitalize="none"
        autofocus
      />
    </label>
    <label class="field">
      <span>{{ t('password') }}</span>
      <input
        v-model="typed.password"
        name="password"
        type="password"
        required
        :minlength="isNew ? 8 : undefined"
        maxlength="200"
        :autocomplete="isNew ? 'new-password' : 'current-password'"
      />
      <span v-if="isNew" class="muted small">{{ t('passwordHint') }}</span>
    </label>
    <p v-if="error" class="notice bad" role="alert">{{ error }}</p>
    <button class="button primary" :disabled="busy">{{ isNew ? t('create') : t('signIn') }}</button>
  </form>
</template>

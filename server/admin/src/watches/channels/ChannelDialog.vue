<script setup lang="ts">
import {
  CHANNEL_TYPES,
  createChannel,
  updateChannel,
  type Channel,
} from '@newsvane/shared/api/channels';
import { computed, ref, watchEffect } from 'vue';
import FormModal from '../../kit/FormModal.vue';
import { api, can } from '../../kit/session';
import { fieldsOf, settingsFrom, type Typed } from './fields';
import { t } from './messages';

const { channel } = defineProps<{ channel?: Channel }>();
const emit = defineEmits<{ saved: [channel: Channel]; close: [] }>();

const type = ref(channel?.type ?? 'feishu');
const name = ref(channel?.name ?? '');
const sourceNotices = ref(channel?.sourceNotices ?? can('administer'));
// Saved settings cannot be read back, so they are kept or replaced as a whole.
const hasSettings = ref(!channel);
const fields = computed(() => fieldsOf(type.value));
const typed = ref<Typed>({});
watchEffect(() => {
  typed.value = Object.fromEntries(fields.value.map((field) => [field.name, field.initial]));
});

function send(): Promise<Channel> {
  const body = { name: name.value, sourceNotices: sourceNotices.value };
  const settings = (): ReturnType<typeof settingsFrom> => settingsFrom(type.value, typed.value);
  if (!channel) return api(createChannel, { body: { ...body, settings: settings() } });
  const changes = hasSettings.value ? { ...body, settings: settings() } : body;
  return api(updateChannel, { params: { id: channel.id }, body: changes });
}
</script>

<template>
  <FormModal
    :title="channel ? t('edit') : t('add')"
    :submit="async () => emit('saved', await send())"
    :explain="{ 'channel-exists': () => t('exists') }"
    @close="emit('close')"
  >
    <div class="stack tight">
      <label v-if="channel" class="check"
        ><input v-model="hasSettings" type="checkbox" />{{ t('replace') }}</label
      >
      <template v-if="hasSettings">
        <label class="field">
          <span>{{ t('type') }}</span>
          <select v-model="type" name="type">
            <option v-for="each in CHANNEL_TYPES" :key="each" :value="each">
              {{ t(`type.${each}`) }}
            </option>
          </select>
          <span class="muted small">{{ t(`help.${type}`) }}</span>
        </label>
        <label v-for="field in fields" :key="`${type} ${field.name}`" class="field">
          <span>{{ t(`field.${field.name}`) }} {{ field.isOptional ? t('optional') : '' }}</span>
          <select v-if="field.input === 'select'" v-model="typed[field.name]">
            <option value="tls">TLS (465)</option>
            <option value="starttls">STARTTLS (587)</option>
            <option value="none">{{ t('unencrypted') }}</option>
          </select>
          <input
            v-else
            v-model="typed[field.name]"
            :type="field.input"
            :name="field.name"
            :required="!field.isOptional"
            :autocomplete="field.input === 'password' ? 'new-password' : 'off'"
          />
        </label>
      </template>
      <label class="field">
        <span>{{ t('name') }}</span>
        <input v-model="name" name="channel-name" maxlength="100" />
      </label>
      <label v-if="can('administer')" class="check"
        ><input v-model="sourceNotices" type="checkbox" />{{ t('sourceNotices') }}</label
      >
    </div>
  </FormModal>
</template>

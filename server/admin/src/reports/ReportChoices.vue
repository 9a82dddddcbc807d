<script setup lang="ts">
import { REPORT_FORMATS } from '@newsvane/shared/api/reports';
import { listWatches } from '@newsvane/shared/api/watches';
import { LANGUAGE_NAMES, LANGUAGES } from '@newsvane/shared/ui/i18n';
import Segmented from '../kit/Segmented.vue';
import { useLoad } from '../kit/use-load';
import { describeSites } from './describe';
import type { Choices } from './draft';
import { t } from './messages';

const choices = defineModel<Choices>({ required: true });

const own = useLoad((call) => call(listWatches, {}));
</script>

<template>
  <p v-if="choices.storyId" class="muted">{{ t('wholeLife') }}</p>
  <label v-else class="field">
    <span>{{ t('subject') }}</span>
    <select v-model="choices.watchId">
      <option :value="null">{{ t('allNews') }}</option>
      <option v-for="{ id, name } in own.data?.watches" :key="id" :value="id">{{ name }}</option>
    </select>
  </label>
  <p v-if="choices.sites.length > 0" class="row">
    {{ describeSites(choices.sites) }}
    <button class="button small" type="button" @click="choices.sites = []">
      {{ t('allSites') }}
    </button>
  </p>
  <div class="row">
    <Segmented
      v-model="choices.format"
      :label="t('format')"
      :options="REPORT_FORMATS"
      :name="(format) => t(`format.${format}`)"
    />
    <Segmented
      v-model="choices.language"
      :label="t('language')"
      :options="LANGUAGES"
      :name="(language) => LANGUAGE_NAMES[language]"
    />
  </div>
</template>

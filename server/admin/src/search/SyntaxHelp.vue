<script setup lang="ts">
import Panel from '../kit/Panel.vue';
import { t } from './messages';

const EXAMPLES = {
  and: '青禾 召回',
  or: '青禾 (召回 OR 投诉)',
  not: '-招聘',
  phrase: '"青禾 乳业"',
  prefix: 'mac*',
  title: 'title:召回',
  site: 'site:网易',
  source: 'source:新华',
  after: 'after:2026-01-05',
};
</script>

<template>
  <Panel :title="t('syntax')">
    <dl class="facts small">
      <template v-for="(example, rule) in EXAMPLES" :key="rule">
        <dt>
          <code>{{ example }}</code>
        </dt>
        <dd>{{ t(`syntax.${rule}`) }}</dd>
      </template>
    </dl>
  </Panel>
</template>

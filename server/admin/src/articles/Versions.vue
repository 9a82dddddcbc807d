<script setup lang="ts">
import type { ArticleDetail } from '@newsvane/shared/api/reader';
import { formatTime } from '@newsvane/shared/ui/format';
import { computed } from 'vue';
import Panel from '../kit/Panel.vue';
import { changesBetween } from './changes';
import { t } from './messages';

const { article } = defineProps<{ article: ArticleDetail }>();

const TAGS = { kept: 'span', removed: 'del', added: 'ins' };

const edits = computed(() =>
  article.revisions.map((revision, index) => ({
    time: formatTime(revision.replacedAt),
    changes: changesBetween(revision, article.revisions[index - 1] ?? article),
  })),
);
</script>

<template>
  <Panel :title="t('versions')" :hint="t('versionsHint')">
    <details v-for="({ time, changes }, index) in edits" :key="index">
      <summary>{{ t('replacedAt', { time }) }}</summary>
      <p v-for="({ text, kind }, line) in changes" :key="line">
        <span v-if="kind !== 'kept'" class="visually-hidden">{{ t(kind) }}</span>
        <component :is="TAGS[kind]">{{ text }}</component>
      </p>
    </details>
  </Panel>
</template>

<style scoped>
summary {
  padding: 4px 0;
  cursor: pointer;
}

p {
  margin: 8px 0;
  color: var(--ink-soft);
  line-height: 1.8;
}

del {
  color: var(--bad);
}

ins {
  background: var(--good-wash);
  color: var(--good);
  text-decoration: none;
}
</style>

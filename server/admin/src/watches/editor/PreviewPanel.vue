<script setup lang="ts">
import type { ReplyOf } from '@newsvane/shared/api/endpoint';
import type { previewWatch } from '@newsvane/shared/api/watches';
import { formatExact, formatMonthDay } from '@newsvane/shared/ui/format';
import { startOfDay } from '@newsvane/shared/ui/zone';
import ArticleByline from '../../articles/ArticleByline.vue';
import BarList from '../../kit/BarList.vue';
import Loaded from '../../kit/Loaded.vue';
import Panel from '../../kit/Panel.vue';
import type { Load } from '../../kit/use-load';
import { t } from './messages';

/** Null while there is no query to try. */
defineProps<{ preview: Load<ReplyOf<typeof previewWatch> | null> }>();
</script>

<template>
  <Panel class="preview" :title="t('preview')">
    <Loaded v-slot="{ data }" :load="preview">
      <p v-if="!data" class="muted">{{ t('previewEmpty') }}</p>
      <p v-else-if="data.articleCount === 0" class="muted" role="status">{{ t('previewNone') }}</p>
      <div v-else class="stack tight">
        <strong role="status">
          {{
            t('previewCount', {
              articles: formatExact(data.articleCount),
              stories: formatExact(data.storyCount),
            })
          }}
        </strong>
        <BarList
          v-slot="{ item }"
          :items="
            data.days.map(({ day, count }) => ({ day, amount: count, shown: formatExact(count) }))
          "
        >
          {{ formatMonthDay(startOfDay(item.day)) }}
        </BarList>
        <div v-for="article in data.articles" :key="article.id" class="grow">
          {{ article.title }}
          <ArticleByline :article />
        </div>
      </div>
    </Loaded>
  </Panel>
</template>

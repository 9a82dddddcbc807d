<script setup lang="ts">
import type { ArticleSummary } from '@newsvane/shared/api/articles';
import { explainPlacement } from '@newsvane/shared/api/corrections';
import { formatExact, formatPercent } from '@newsvane/shared/ui/format';
import BarList from '../kit/BarList.vue';
import Loaded from '../kit/Loaded.vue';
import Modal from '../kit/Modal.vue';
import ScopedLink from '../kit/ScopedLink.vue';
import { useLoad } from '../kit/use-load';
import { t } from './messages';

const { article } = defineProps<{ article: ArticleSummary }>();

const placement = useLoad((call) => call(explainPlacement, { params: { id: article.id } }));
</script>

<template>
  <Modal :title="t('why')">
    <p>{{ article.title }}</p>
    <Loaded v-slot="{ data }" :load="placement">
      <p v-if="data.score === null && !data.settled" class="notice">{{ t('alone') }}</p>
      <dl v-if="data.score !== null" class="facts notice">
        <dt>{{ t('score') }}</dt>
        <dd>
          <strong>{{ formatExact(data.score) }}</strong>
        </dd>
        <dt>{{ t('threshold') }}</dt>
        <dd>{{ formatExact(data.threshold) }}</dd>
      </dl>
      <p v-if="data.settled" class="notice info">{{ t('settled') }}</p>
      <div v-if="data.sharedWords.length > 0" class="stack tight">
        <p class="muted small">{{ t('sharedWords') }}</p>
        <BarList
          v-slot="{ item }"
          :items="
            data.sharedWords.map(({ word, share }) => ({
              word,
              amount: share,
              shown: formatPercent(share),
            }))
          "
        >
          {{ item.word }}
        </BarList>
      </div>
      <div v-if="data.closest">
        <p class="muted small">{{ t('closest') }}</p>
        <ScopedLink :to="`/articles/${data.closest.articleId}`">{{
          data.closest.title
        }}</ScopedLink>
      </div>
    </Loaded>
  </Modal>
</template>

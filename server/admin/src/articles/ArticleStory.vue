<script setup lang="ts">
import type { ArticleDetail } from '@newsvane/shared/api/reader';
import { word } from '@newsvane/shared/ui/words';
import { ref } from 'vue';
import ArticleCorrections from '../corrections/ArticleCorrections.vue';
import { t as corrections } from '../corrections/messages';
import WhyDialog from '../corrections/WhyDialog.vue';
import Panel from '../kit/Panel.vue';
import ScopedLink from '../kit/ScopedLink.vue';
import { can } from '../kit/session';
import { t } from './messages';

defineProps<{ article: ArticleDetail }>();
const emit = defineEmits<{ changed: [] }>();

const isAsking = ref(false);
</script>

<template>
  <Panel v-if="!article.story" :title="t('story')" :hint="t('unanalysed')" />
  <Panel v-else :title="t('story')">
    <div class="stack tight">
      <div>
        <ScopedLink class="headline" :to="`/stories/${article.story.id}`">{{
          article.story.title
        }}</ScopedLink>
        <p class="muted small">{{ word('articleCount', { n: article.story.articleCount }) }}</p>
      </div>
      <div class="row">
        <button class="button" type="button" @click="isAsking = true">
          {{ corrections('why') }}
        </button>
        <ArticleCorrections
          v-if="can('edit')"
          :story="article.story"
          :articles="[article]"
          @split="emit('changed')"
          @moved="emit('changed')"
        />
      </div>
    </div>
    <WhyDialog v-if="isAsking" :article @close="isAsking = false" />
  </Panel>
</template>

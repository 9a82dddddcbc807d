<script setup lang="ts">
import { CircleHelp } from '@lucide/vue';
import type { StoryArticle, StoryDetail } from '@newsvane/shared/api/stories';
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import ArticleLine from '../articles/ArticleLine.vue';
import ArticleCorrections from '../corrections/ArticleCorrections.vue';
import { t as corrections } from '../corrections/messages';
import WhyDialog from '../corrections/WhyDialog.vue';
import IconButton from '../kit/IconButton.vue';
import Panel from '../kit/Panel.vue';
import Segmented from '../kit/Segmented.vue';
import SelectionBar from '../kit/SelectionBar.vue';
import { can } from '../kit/session';
import { useQueryChoice } from '../kit/use-query';
import { useScope } from '../kit/use-scope';
import { t } from './messages';

const { story } = defineProps<{ story: StoryDetail }>();
const emit = defineEmits<{ changed: [] }>();

const ORDERS = ['earliest', 'latest'] as const;
const AT_A_TIME = 50;

const router = useRouter();
const { link } = useScope();
const order = useQueryChoice('order', ORDERS);
const shownCount = ref(AT_A_TIME);
const selectedIds = ref<number[]>([]);
const questioned = ref<StoryArticle>();

const ordered = computed(() =>
  order.value === 'earliest' ? story.articles : story.articles.toReversed(),
);
const selected = computed(() => story.articles.filter(({ id }) => selectedIds.value.includes(id)));

function goTo(storyId: number): void {
  void router.push(link(`/stories/${storyId}`));
}

function onMoved(storyId: number): void {
  if (selected.value.length === story.articleCount) return goTo(storyId);
  selectedIds.value = [];
  emit('changed');
}
</script>

<template>
  <Panel flush :title="t('reports')">
    <template #actions>
      <Segmented
        v-model="order"
        :label="t('order')"
        :options="ORDERS"
        :name="(name) => t(`order.${name}`)"
      />
    </template>
    <ul class="rows plain-list">
      <li v-for="article in ordered.slice(0, shownCount)" :key="article.id">
        <input
          v-if="can('edit')"
          v-model="selectedIds"
          type="checkbox"
          :value="article.id"
          :aria-label="t('select', { title: article.title })"
        />
        <ArticleLine :article />
        <IconButton :icon="CircleHelp" :label="corrections('why')" @click="questioned = article" />
      </li>
      <li v-if="shownCount < ordered.length">
        <button class="button" type="button" @click="shownCount += AT_A_TIME">
          {{ t('more', { n: Math.min(AT_A_TIME, ordered.length - shownCount) }) }}
        </button>
      </li>
    </ul>
  </Panel>
  <SelectionBar v-model="selectedIds">
    <ArticleCorrections :story :articles="selected" @split="goTo" @moved="onMoved" />
  </SelectionBar>
  <WhyDialog v-if="questioned" :article="questioned" @close="questioned = undefined" />
</template>

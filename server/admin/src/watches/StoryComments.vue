<script setup lang="ts">
import type { StoryDetail } from '@newsvane/shared/api/stories';
import { listStoryComments } from '@newsvane/shared/api/watches';
import { computed } from 'vue';
import Panel from '../kit/Panel.vue';
import SiteLabel from '../kit/SiteLabel.vue';
import TimeAgo from '../kit/TimeAgo.vue';
import { useLoad } from '../kit/use-load';
import { t } from './messages';

const { story } = defineProps<{ story: StoryDetail }>();

const kept = useLoad((call) => call(listStoryComments, { params: { id: story.id } }));
const comments = computed(() =>
  (kept.data?.pages ?? [])
    .flatMap((page) => page.comments.map((comment) => ({ ...comment, site: page.article.site })))
    .sort((a, b) => (b.likes ?? 0) - (a.likes ?? 0)),
);
</script>

<template>
  <Panel v-if="comments.length > 0" :title="t('comments')" :hint="t('commentsHint')" flush>
    <ul class="rows plain-list scroller" tabindex="0" :aria-label="t('comments')">
      <li v-for="({ text, site, likes, postedAt }, index) in comments" :key="index">
        <div class="grow">
          <p>{{ text }}</p>
          <p class="row muted small">
            <SiteLabel :site />
            <TimeAgo v-if="postedAt" :time="postedAt" />
            <span v-if="likes">{{ t('likes', { n: likes }) }}</span>
          </p>
        </div>
      </li>
    </ul>
  </Panel>
</template>

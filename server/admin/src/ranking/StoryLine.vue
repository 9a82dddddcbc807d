<script setup lang="ts">
import type { StorySummary } from '@newsvane/shared/api/stories';
import { formatShortTime } from '@newsvane/shared/ui/format';
import StateTag from '@newsvane/shared/ui/StateTag.vue';
import { word } from '@newsvane/shared/ui/words';
import ScopedLink from '../kit/ScopedLink.vue';
import SiteLabel from '../kit/SiteLabel.vue';
import { t } from './messages';

defineProps<{ story: StorySummary }>();

const SITES_NAMED = 2;
</script>

<template>
  <div class="grow">
    <ScopedLink class="headline" :to="`/stories/${story.id}`">{{ story.title }}</ScopedLink>
    <p class="row muted small">
      <StateTag v-if="story.state !== 'unknown'" :state="story.state" />
      <span>{{ word('articleCount', { n: story.articleCount }) }}</span>
      <span class="wide-only">{{ t('since', { time: formatShortTime(story.firstAt) }) }}</span>
      <SiteLabel
        v-for="site in story.sites.slice(0, SITES_NAMED)"
        :key="site"
        class="wide-only"
        :site
      />
      <span v-if="story.sites.length > SITES_NAMED" class="wide-only"
        >+{{ story.sites.length - SITES_NAMED }}</span
      >
      <span class="narrow-only">{{ word('outletCount', { n: story.sites.length }) }}</span>
    </p>
  </div>
</template>

<style scoped>
.row {
  margin-top: 2px;
  row-gap: 0;
}
</style>

<script setup lang="ts">
import { ArrowUpRight } from '@lucide/vue';
import { deleteArticle, getArticle } from '@newsvane/shared/api/reader';
import { formatTime } from '@newsvane/shared/ui/format';
import { useRouter } from 'vue-router';
import Additions from '../kit/Additions.vue';
import ConfirmButton from '../kit/ConfirmButton.vue';
import ExternalLink from '../kit/ExternalLink.vue';
import { linesOf } from '../kit/lines';
import Loaded from '../kit/Loaded.vue';
import { common } from '../kit/messages';
import PageHeader from '../kit/PageHeader.vue';
import { api, can } from '../kit/session';
import { toast } from '../kit/toasts';
import { useLoad } from '../kit/use-load';
import { useScope } from '../kit/use-scope';
import ArticleByline from './ArticleByline.vue';
import ArticleStory from './ArticleStory.vue';
import { t } from './messages';
import Readings from './Readings.vue';
import Versions from './Versions.vue';

const { id } = defineProps<{ id: number }>();

const router = useRouter();
const { link } = useScope();
const load = useLoad((call) => call(getArticle, { params: { id } }));

async function remove(): Promise<void> {
  await api(deleteArticle, { params: { id } });
  toast(t('deleted'));
  await router.replace(link('/articles'));
}
</script>

<template>
  <Loaded v-slot="{ data: article }" :load>
    <div class="columns">
      <article class="stack">
        <PageHeader :title="article.title">
          <template #below>
            <ArticleByline :article
              ><span v-if="article.author">{{ article.author }}</span></ArticleByline
            >
          </template>
        </PageHeader>
        <div class="actions row">
          <ExternalLink class="button small" :href="article.url"
            >{{ t('original') }}<ArrowUpRight
          /></ExternalLink>
          <ConfirmButton
            v-if="can(deleteArticle.access)"
            class="small danger"
            :label="common('delete')"
            :question="t('deleteQuestion')"
            :consequence="t('deleteText')"
            :act="remove"
          />
        </div>
        <p v-if="article.takenDownAt" class="notice bad">
          {{ t('takenDown', { time: formatTime(article.takenDownAt) }) }}
        </p>

        <div v-if="article.body" class="text">
          <p v-for="(paragraph, index) in linesOf(article.body)" :key="index">
            {{ paragraph }}
          </p>
        </div>
        <p v-else class="muted">{{ t('noBody') }}</p>

        <p v-if="article.images.length > 0" class="row muted small">
          {{ t('images') }}
          <ExternalLink v-for="(href, index) in article.images" :key="index" :href>{{
            t('image', { n: index + 1 })
          }}</ExternalLink>
        </p>
        <Versions v-if="article.revisions.length > 0" :article />
      </article>

      <div class="stack">
        <ArticleStory :article @changed="load.reload" />
        <Additions place="reader.aside" :given="{ article }" />
        <Readings :readings="article.readings" />
      </div>
    </div>
  </Loaded>
</template>

<style scoped>
article {
  width: 100%;
  max-width: 680px;
  margin: 0 auto;
}

.actions {
  margin-top: -6px;
  padding-bottom: 16px;
  border-bottom: 1px solid var(--line);
}

.text {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1em;
  font: 17px / 1.9 var(--font-display);
  text-autospace: normal;
}
</style>

import { addTo, type Feature } from '../kit/feature';

export default {
  additions: [
    addTo('story.main', () => import('./StoryThread.vue')),
    addTo('story.main', () => import('./StoryReprints.vue')),
    addTo('reader.aside', () => import('./ArticleReprints.vue')),
  ],
} satisfies Feature;

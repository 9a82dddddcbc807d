import { Bell, Radar, Send } from '@lucide/vue';
import { addTo, idFromPath, type Feature } from '../kit/feature';
import { t as channelWords } from './channels/messages';
import { t } from './messages';

const own = { access: 'edit' } as const;
const underWatches = { ...own, under: '/watches' };
const editor = (): Promise<object> => import('./editor/EditorPage.vue');

export default {
  routes: [
    { path: '/watches', component: () => import('./WatchesPage.vue'), meta: own },
    { path: '/watches/new', component: editor, meta: underWatches },
    {
      path: '/watches/:id(\\d+)',
      component: () => import('./WatchPage.vue'),
      props: idFromPath,
      meta: underWatches,
    },
    { path: '/watches/:id(\\d+)/edit', component: editor, props: idFromPath, meta: underWatches },
    { path: '/alerts', component: () => import('./AlertsPage.vue'), meta: own },
    { path: '/channels', component: () => import('./channels/ChannelsPage.vue'), meta: own },
  ],
  navigation: [
    {
      path: '/watches',
      label: () => t('title'),
      icon: Radar,
      group: 'analyse',
      order: 14,
      key: 'w',
    },
    { path: '/alerts', label: () => t('alerts'), icon: Bell, group: 'analyse', order: 16 },
    {
      path: '/channels',
      label: () => channelWords('title'),
      icon: Send,
      group: 'manage',
      order: 5,
    },
  ],
  additions: [
    addTo('search.actions', () => import('./WatchQueryLink.vue'), 'edit'),
    addTo('story.actions', () => import('./FollowButton.vue'), 'edit'),
    addTo('story.main', () => import('./StoryComments.vue')),
  ],
} satisfies Feature;

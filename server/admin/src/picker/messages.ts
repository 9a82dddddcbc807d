import { defineMessages } from '@newsvane/shared/ui/i18n';

export const t = defineMessages({
  zh: {
    find: '搜索全部事件，或粘贴事件的链接',
    candidates: '候选事件',
    none: '没有找到事件',
  },
  en: {
    find: "Search all stories, or paste a story's link",
    candidates: 'Stories to choose from',
    none: 'No story found',
  },
});

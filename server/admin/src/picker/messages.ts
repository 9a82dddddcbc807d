import { defineMessages } from '@newsvane/shared/ui/i18n';

export const t = defineMessages({
  zh: {
    find: '输入标题里的词，或粘贴事件的链接',
    candidates: '候选事件',
    none: '没有找到事件',
  },
  en: {
    find: "Type words of a headline, or paste a story's link",
    candidates: 'Stories to choose from',
    none: 'No story found',
  },
});

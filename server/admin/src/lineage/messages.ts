import { defineMessages } from '@newsvane/shared/ui/i18n';

export const t = defineMessages({
  zh: {
    thread: '专题时间线',
    threadHint: '{stories} 个前后相承的事件，{articles} 篇报道，{period}',
    thisStory: '本事件',
    earlier: '更早的 {n} 个事件',
    later: '更晚的 {n} 个事件',
    reprints: '转载关系',
    reprintsHint: '按正文比对。每组最早的一篇只是已采集到的最早一篇；各篇的数据分别计算。',
    earliest: '最早',
    thisArticle: '本文',
    overlap: '{share} 相同',
    overlapHint: '这篇的正文中，与最早一篇相同的部分',
    moreReprints: '其余 {n} 篇转载',
    moreFamilies: '其余 {n} 组',
  },
  en: {
    thread: 'Thread',
    threadHint: '{stories} stories that continue one another, {articles} articles, {period}',
    thisStory: 'This story',
    earlier: '{n} earlier story | {n} earlier stories',
    later: '{n} later story | {n} later stories',
    reprints: 'Reprints',
    reprintsHint:
      'Found by comparing texts. Each group starts with the earliest collected, and every article keeps its own counts.',
    earliest: 'Earliest',
    thisArticle: 'This article',
    overlap: '{share} the same',
    overlapHint: 'How much of its text is in the earliest one',
    moreReprints: '{n} more reprint | {n} more reprints',
    moreFamilies: '{n} more group | {n} more groups',
  },
});

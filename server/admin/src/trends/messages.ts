import { defineMessages } from '@newsvane/shared/ui/i18n';

export const t = defineMessages({
  zh: {
    title: '话题趋势',
    about: '任何搜索的走势，最多五个并列。',
    query: '搜索词',
    queryNumber: '第 {n} 个搜索词',
    add: '添加搜索词',
    remove: '去掉“{query}”',
    none: '输入一个品牌、人名或话题',
    noneText: '再输入一个就能对比，例如自己和竞争对手。',
    nothing: '这个范围内没有符合的文章',
    allTime: '查看全部时间',
    withBefore: '与上一时段对比',
    seriesBefore: '{query}（上一时段）',
    before: '上一时段 {value}',
  },
  en: {
    title: 'Trends',
    about: 'How any search moves over time, with up to five side by side.',
    query: 'Query',
    queryNumber: 'Query {n}',
    add: 'Add a query',
    remove: 'Remove “{query}”',
    none: 'Enter a brand, a name or a topic',
    noneText: 'Add another to compare them, such as a competitor.',
    nothing: 'Nothing matches in this range',
    allTime: 'Show all time',
    withBefore: 'Against the period before',
    seriesBefore: '{query} (before)',
    before: 'before: {value}',
  },
});

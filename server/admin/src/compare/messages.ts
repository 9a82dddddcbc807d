import { defineMessages } from '@newsvane/shared/ui/i18n';

export const t = defineMessages({
  zh: {
    title: '事件对比',
    about: '最多五个事件的全程，按实际时间对比，或把各自的起点对齐。',
    add: '添加事件',
    remove: '去掉“{title}”',
    none: '还没有选择事件',
    noneText: '在这里添加，或在事件排行里勾选。',
    missing: '有 {n} 个事件已不存在。',
    align: '对齐方式',
    'align.clock': '按时间',
    'align.start': '从各自起点',
    story: '事件',
    began: '开始',
  },
  en: {
    title: 'Compare',
    about: 'The whole lives of up to five stories, by the clock or from their starts.',
    add: 'Add a story',
    remove: 'Remove “{title}”',
    none: 'No story is chosen',
    noneText: 'Add them here, or tick them in the ranking.',
    missing: 'One story no longer exists. | {n} stories no longer exist.',
    align: 'Alignment',
    'align.clock': 'By the clock',
    'align.start': 'From their starts',
    story: 'Story',
    began: 'Began',
  },
});

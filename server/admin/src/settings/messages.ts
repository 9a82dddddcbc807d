import { defineMessages } from '@newsvane/shared/ui/i18n';

export const t = defineMessages({
  zh: {
    title: '设置',
    about: '对整个团队生效。',
    zone: '时区',
    zoneHint: '所有图表、日期分界和定时计划都按它计算。',
    beijing: '北京时间（Asia/Shanghai）',
  },
  en: {
    title: 'Settings',
    about: 'These hold for the whole team.',
    zone: 'Time zone',
    zoneHint: 'Every chart, day boundary and schedule follows it.',
    beijing: 'Beijing time (Asia/Shanghai)',
  },
});

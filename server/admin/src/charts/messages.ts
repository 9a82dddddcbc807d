import { defineMessages } from '@newsvane/shared/ui/i18n';

export const t = defineMessages({
  zh: {
    kind: '图表类型',
    line: '折线',
    bar: '柱状',
    zoomIn: '放大（也可以在图上拖动）',
    earlier: '更早',
    later: '更晚',
    whole: '还原',
    download: '下载 {format}',
    time: '时间（{zone}）',
    hoursSince: '开始后的小时数',
    step: '每格 {step}',
    measure: '指标',
    mode: '累计或增长',
  },
  en: {
    kind: 'Kind of chart',
    line: 'Line',
    bar: 'Bar',
    zoomIn: 'Zoom in (or drag across the chart)',
    earlier: 'Earlier',
    later: 'Later',
    whole: 'Reset zoom',
    download: 'Download {format}',
    time: 'Time ({zone})',
    hoursSince: 'Hours since the start',
    step: 'Each step is {step}',
    measure: 'Figure',
    mode: 'Total or growth',
  },
});

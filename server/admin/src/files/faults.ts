import type { ImportFault } from '@newsvane/shared/api/files';
import { language } from '@newsvane/shared/ui/i18n';

const COLUMNS: Record<string, string> = {
  id: '文章 ID',
  url: '链接',
  title: '标题',
  body: '正文',
  publishedAt: '发布时间',
  source: '来源',
  author: '作者',
  images: '图片',
  observedAt: '采集时间',
  list: '榜单',
  views: '阅读数',
  comments: '评论数',
  participants: '参与人数',
  likes: '点赞数',
  topicViews: '话题阅读量',
  heat: '热度',
  rank: '排名',
};

const IN_CHINESE: Record<ImportFault['code'], string> = {
  missing: '缺少{column}',
  'too-long': '{column}太长，上限是 {value}',
  'bad-time':
    '{column}“{value}”不可用：请按年月日书写，如 2026-01-05 08:30，且不早于 1900 年、不在未来',
  'bad-count': '{column}“{value}”不是范围内的整数：请写成 36072 或 1.2万',
  'bad-address': '{column}“{value}”不是以 http:// 或 https:// 开头的网址',
  'bad-value': '{column}“{value}”不是有效的文本',
  'rounded-id': '文章 ID“{value}”被表格软件舍去了位数：请把这一列设为文本',
  'extra-cells': '单元格比表头多：含有分隔符的文字要加引号',
  'totals-row': '这是合计行，不是文章',
  'not-json': '不是有效的 JSON 对象：每行应是一个对象',
  'incomplete-reading': '读数要有链接、文章 ID 或标题，以及至少一项数值',
  'no-such-article': '库里没有这篇文章：加上标题即可新建',
  empty: '文件是空的',
  'no-header': '找不到含“标题”或“采集时间”的表头',
  'rival-columns': '有两列都可能是{column}（{value}）：请给其中一列改名',
  'lists-stories': '这是事件列表，而事件由文章生成：请导入文章',
  'bad-csv': '第 {value} 行的引号不配对，或这一行太长',
  'long-line': '有一行超过了长度上限',
  'json-document': '整个文件是一个 JSON 文档：请改为每行一个对象',
  'bad-encoding': '有无法识别的字符：请另存为 UTF-8',
  damaged: '文件已损坏，或不是 XLSX、gzip 格式',
  'old-workbook': '这是旧版或加密的工作簿：请另存为 XLSX 或 CSV',
  'large-workbook': '工作簿超过 {value}：请另存为 CSV',
};

function inChinese({ code, field = '', value = '' }: ImportFault): string {
  return IN_CHINESE[code]
    .replace('{column}', COLUMNS[field] ?? field)
    .replace('{value}', () => value);
}

/** The server gives its reason in English, and the faults from which the Chinese is made. */
export function explain(reason: string, faults: ImportFault[]): string {
  return language.value === 'en' ? reason : faults.map(inChinese).join('；');
}

import { defineMessages } from '@newsvane/shared/ui/i18n';

const zh = {
  setup: '首次设置',
  users: '成员',
  password: '密码',
  tokens: '令牌',
  pairings: '配对码',
  browsers: '浏览器',
  preferences: '设置',
  backups: '备份',
  sources: '采集源',
  crawls: '爬取',
  monitor: '任务队列',
  archive: '网页存档',
  imports: '导入',
  articles: '文章',
  stories: '事件',
  threads: '专题',
  words: '词表',
  reanalysis: '重新分析',
  'set-aside': '搁置的分析',
  watches: '监测',
  channels: '渠道',
  deliveries: '发送记录',
  reports: '报告',
  added: '{subject}：新增',
  changed: '{subject}：修改',
  removed: '{subject}：删除',
} as const;

const t = defineMessages({
  zh,
  en: {
    setup: 'First admin',
    users: 'User',
    password: 'Password',
    tokens: 'Token',
    pairings: 'Pairing code',
    browsers: 'Browser',
    preferences: 'Settings',
    backups: 'Backup',
    sources: 'Source',
    crawls: 'Crawl',
    monitor: 'Task queue',
    archive: 'Page archive',
    imports: 'Import',
    articles: 'Article',
    stories: 'Story',
    threads: 'Thread',
    words: 'Words',
    reanalysis: 'Reanalysis',
    'set-aside': 'Set-aside work',
    watches: 'Watch',
    channels: 'Channel',
    deliveries: 'Delivery',
    reports: 'Report',
    added: '{subject} added',
    changed: '{subject} changed',
    removed: '{subject} removed',
  },
});

type Verb = 'added' | 'changed' | 'removed';

function isSubject(name: string): name is Exclude<keyof typeof zh, Verb> {
  return name in zh;
}

/** `DELETE /api/v1/tokens/3` as "Token removed". */
export function describeChange(action: string): string {
  const [method, name = '', ...rest] = action.split(/ \/api\/v1\/|\//);
  const subject = isSubject(name) ? t(name) : name;
  if (method === 'POST' && rest.length === 0) return t('added', { subject });
  return t(method === 'DELETE' && rest.length === 1 ? 'removed' : 'changed', { subject });
}

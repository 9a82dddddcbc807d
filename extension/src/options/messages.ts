import { defineMessages } from '@newsvane/shared/ui/i18n';

export const t = defineMessages({
  zh: {
    server: '服务器',
    connected: '已连接',
    versions: '扩展 {extension}，服务器 {server}。',
    'available.update-extension': '两者可以配合使用；工作台的“浏览器”页面有新版扩展。',
    'available.update-server': '两者可以配合使用；服务器可以更新。',
    unpair: '解除配对',
    confirmUnpair: '解除配对后，这个浏览器不再读取或发送任何内容。继续吗？',
    running: '记录与采集',
    runningHint: '关闭即暂停：不再记录你打开的文章，也不在后台采集。',
    sites: '站点',
    sitesHint: '关闭的站点既不记录也不采集。打开一个新站点时，浏览器会请你授权。',
    followed: '你关注的网站',
    followedHint: '这个浏览器会带着你的登录状态采集它们，但不记录你在上面的浏览。',
    unfollow: '停止采集',
    history: '这个浏览器发送过的文章',
    historyHint:
      '这份清单只存在本机，保留最近 {n} 篇。撤回会从服务器删除文章，除非它另有来源；撤回过的文章不会再被自动记录。',
    filter: '按标题查找',
    empty: '还没有。在已打开的站点读一篇新闻，它就会出现在这里。',
    noMatch: '没有匹配的标题。',
    more: '显示更多',
  },
  en: {
    server: 'Server',
    connected: 'Connected',
    versions: 'Extension {extension}, server {server}.',
    'available.update-extension':
      "They work together. A newer extension is on the admin's Browsers page.",
    'available.update-server': 'They work together. The server can be updated.',
    unpair: 'Unpair',
    confirmUnpair: 'Once unpaired, this browser reads and sends nothing. Continue?',
    running: 'Capture and collect',
    runningHint: 'Switch off to pause: no article you open is sent, and nothing is fetched.',
    sites: 'Sites',
    sitesHint:
      'A site that is off is neither captured nor collected. The browser asks before it adds one.',
    followed: 'Sites you follow',
    followedHint:
      'This browser collects from them, signed in as you. Your visits are not captured.',
    unfollow: 'Stop collecting',
    history: 'What this browser sent',
    historyHint:
      'This list stays on this computer and keeps the latest {n}. Undo removes an article from the server unless others supplied it too, and it is not captured again.',
    filter: 'Find by title',
    empty: 'Nothing yet. Read an article on a site that is on, and it appears here.',
    noMatch: 'No title matches.',
    more: 'Show more',
  },
});

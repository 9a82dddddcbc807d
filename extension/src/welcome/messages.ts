import { defineMessages } from '@newsvane/shared/ui/i18n';

export const t = defineMessages({
  zh: {
    title: '开始之前，先说清楚会发送什么',
    lead: '新闻风向标把你读到的新闻汇总成事件和走势。数据只发往你自己的服务器，在你同意之前不会读取任何页面。',
    sent: '会发送到你的服务器',
    'sent.visited':
      '你在所选站点打开的新闻：网址、标题、时间、来源、作者、正文、配图网址和页面上的计数',
    'sent.collected':
      '定时采集的结果：浏览器会在后台带着你的登录状态，读取这些站点的榜单、新文章和计数',
    never: '绝不会发送',
    'never.secrets': 'Cookie、密码和网页源码',
    'never.pages': '邮箱、账号页面，以及任何不是文章的页面',
    'never.elsewhere': '无痕窗口和其他网站上的浏览记录',
    team: '同一台服务器上的同事能看到文章本身，包括登录后才能读到的内容；服务器不记录是谁读的。你可以随时暂停，或撤回任何一篇。',
    sites: '选择站点',
    sitesHint: '四大门户之外的站点，浏览器会请你授权。以后可以在设置里更改。',
    all: '全选',
    none: '全不选',
    pairing: '配对',
    code: '配对码',
    codeHint: '配对码在工作台的“浏览器”页面，只能使用一次。',
    destination: '数据将发往 {server}',
    replaces: '目前已与 {server} 配对。重新配对后，尚未发送的文章会发往新的服务器。',
    agree: '同意并配对',
    busy: '正在配对…',
    'failure.malformed': '这不是配对码。请完整复制，它形如 http://…/#pair=…',
    'failure.insecure': '这是公网地址，却没有加密。请让服务器使用 HTTPS，再生成新的配对码。',
    'failure.denied': '没有获得授权，所以没有配对。请再试一次并选择“允许”，或少选几个站点。',
    'failure.unreachable': '连不上这台服务器。请确认它正在运行，并且这台电脑能打开它的地址。',
    'failure.refused': '配对码已用过或已过期。请在工作台生成一个新的。',
    'failure.throttled': '尝试次数太多，请过几分钟再试。',
    'failure.failing': '服务器出错了，请稍后再试。',
    'failure.update-extension': '扩展版本太旧。请从工作台的“浏览器”页面下载新版，再用这个配对码。',
    'failure.update-server': '服务器版本太旧。请更新服务器，或改用工作台“浏览器”页面提供的扩展。',
    done: '配对完成',
    doneLead: '这个浏览器已连接 {server}，采集已经开始。',
    'next.pin': '把新闻风向标固定到工具栏，点开就能看到事件排行。',
    'next.read': '照常读新闻。图标上的 ✓ 表示本文已发送，数字表示还有几篇在排队，! 表示需要处理。',
    'next.control': '在设置里可以暂停、关闭某个站点，或撤回发送过的文章。',
  },
  en: {
    title: 'First, what is sent and where',
    lead: 'Newsvane turns the news you read into stories and trends. Data goes only to your own server, and no page is read until you agree.',
    sent: 'Sent to your server',
    'sent.visited':
      'News articles you open on the sites you choose: address, title, time, source, author, text, image addresses and the counts shown',
    'sent.collected':
      "Scheduled collection: in the background, signed in as you, the browser reads those sites' lists, new articles and counters",
    never: 'Never sent',
    'never.secrets': "Cookies, passwords or a page's source",
    'never.pages': 'Mail, account pages, or any page that is not an article',
    'never.elsewhere': 'Private windows, or your browsing on other sites',
    team: 'Teammates on the same server see the article itself, even one that needs a login to read. The server does not record who read it. You can pause at any time, and undo any article.',
    sites: 'Choose sites',
    sitesHint:
      'The browser asks for access to sites beyond the four portals. You can change this later.',
    all: 'Select all',
    none: 'Select none',
    pairing: 'Pair',
    code: 'Pairing code',
    codeHint: "The code is on the admin's Browsers page, and works once.",
    destination: 'Data will go to {server}',
    replaces:
      'Now paired with {server}. If you pair again, articles still queued go to the new server.',
    agree: 'Agree and pair',
    busy: 'Pairing…',
    'failure.malformed':
      'That is not a pairing code. Copy all of it: it looks like http://…/#pair=…',
    'failure.insecure':
      'That is a public address without encryption. Put the server behind HTTPS, then make a new code.',
    'failure.denied': 'Access was not granted. Try again and choose Allow, or select fewer sites.',
    'failure.unreachable':
      'The server cannot be reached. Check that it is running, and that its address opens on this computer.',
    'failure.refused': 'This code was used or has expired. Make a new one in the admin.',
    'failure.throttled': 'Too many attempts. Try again in a few minutes.',
    'failure.failing': 'The server has a problem. Try again shortly.',
    'failure.update-extension':
      "This extension is too old for the server. Update it from the admin's Browsers page, then use this code.",
    'failure.update-server':
      "The server is too old for this extension. Update the server, or load the extension that the admin's Browsers page offers.",
    done: 'Paired',
    doneLead: 'This browser is connected to {server}, and collection has begun.',
    'next.pin': 'Pin Newsvane to the toolbar. A click on it shows the top stories.',
    'next.read':
      'Read the news as usual. On the icon, ✓ means this article was sent, a number counts those queued, and ! needs your attention.',
    'next.control': 'In the settings you can pause, switch a site off, or undo an article.',
  },
});

import type { FailureCause } from '../api/tasks';
import { defineMessages } from './i18n';

const reasons = defineMessages({
  zh: {
    network: '连接不上站点',
    timeout: '站点响应超时',
    gone: '页面已不存在',
    forbidden: '站点拒绝访问',
    throttled: '站点要求放慢速度',
    'server-error': '站点出错',
    login: '需要登录',
    captcha: '站点要求验证码',
    format: '站点的格式变了',
    empty: '列表是空的',
    'not-article': '页面不是文章',
    'needs-scripts': '页面要运行脚本才有内容',
    'too-large': '页面过大',
    redirect: '跳转无法跟随',
    robots: 'robots.txt 不允许服务器采集',
    refused: '不允许采集这个地址',
  },
  en: {
    network: 'The site cannot be reached',
    timeout: 'The site took too long',
    gone: 'The page is gone',
    forbidden: 'The site refused access',
    throttled: 'The site asked us to slow down',
    'server-error': 'The site has an error',
    login: 'A login is needed',
    captcha: 'The site shows a captcha',
    format: "The site's format has changed",
    empty: 'The list was empty',
    'not-article': 'The page is not an article',
    'needs-scripts': 'The page is empty until its scripts run',
    'too-large': 'The page is too large',
    redirect: 'A redirect could not be followed',
    robots: 'robots.txt bars the server',
    refused: 'This address may not be fetched',
  },
});

const remedies = defineMessages({
  zh: {
    network: '请检查网络或代理。稍后会自动重试。',
    timeout: '稍后会自动重试。若持续出现，请检查网络。',
    gone: '请打开地址确认；若已迁移，请停用它。',
    forbidden: '请在已配对的浏览器中打开该站点，或调低采集频率。',
    throttled: '已自动放慢。若持续出现，请调低采集频率。',
    'server-error': '问题在站点一方，稍后会自动重试。',
    login: '请在已配对的浏览器中登录该站点。',
    captcha: '请在已配对的浏览器中打开该站点并完成验证。',
    format: '请升级新闻风向标；若是自建采集源，请检查它的规则。',
    empty: '请打开地址，看它是否还有内容。',
    'not-article': '无需处理：视频、图集和列表页不会入库。',
    'needs-scripts': '请把这个采集源设为在后台标签页中加载。',
    'too-large': '超过大小上限的页面会被跳过。',
    redirect: '请打开地址，看它是否已迁移或需要登录。',
    robots: '请在已配对的浏览器中授权该站点。',
    refused: '请在扩展中授权该站点，或检查内网地址设置。',
  },
  en: {
    network: 'Check the network or proxy. It will be tried again.',
    timeout: 'It will be tried again. If this goes on, check the network.',
    gone: 'Open the address to check, and switch it off if it has moved.',
    forbidden: 'Open the site in a paired browser, or collect less often.',
    throttled: 'Collection has slowed by itself. If this goes on, collect less often.',
    'server-error': "The fault is the site's. It will be tried again.",
    login: 'Sign in to the site in a paired browser.',
    captcha: 'Open the site in a paired browser and pass the check.',
    format: 'Update Newsvane or, for a source of your own, check its rules.',
    empty: 'Open the address to see whether it still lists anything.',
    'not-article': 'Nothing to do: videos, galleries and lists are not stored.',
    'needs-scripts': 'Set this source to load in an inactive tab.',
    'too-large': 'Pages over the size limit are skipped.',
    redirect: 'Open the address to see whether it has moved or needs a login.',
    robots: 'Grant the site in a paired browser.',
    refused: 'Grant the site in the extension, or check the setting for private addresses.',
  },
});

export function failureReason(cause: FailureCause): string {
  return reasons(cause);
}

export function failureRemedy(cause: FailureCause): string {
  return remedies(cause);
}

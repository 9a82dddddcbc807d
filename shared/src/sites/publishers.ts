import type { Names } from './site';

/** A well-known site that has no adapter, but arrives in feeds, crawls and files. */
export interface Publisher {
  /** Its id. A subdomain here is a site of its own, apart from the rest of its domain. */
  domain: string;
  name: Names;
  /** What else an imported file's `source` may call it. */
  aliases: string[];
}

type Entry = [domain: string, zh: string, en: string, ...aliases: string[]];

const ENTRIES: Entry[] = [
  ['21jingji.com', '21世纪经济报道', '21st Century Business Herald'],
  ['36kr.com', '36氪', '36Kr'],
  ['baijiahao.baidu.com', '百家号', 'Baijiahao'],
  ['bilibili.com', '哔哩哔哩', 'Bilibili', 'B站', 'bilibili-hot-search'],
  ['bjnews.com.cn', '新京报', 'The Beijing News'],
  ['caijing.com.cn', '财经网', 'Caijing'],
  ['caixin.com', '财新', 'Caixin', '财新网'],
  ['cankaoxiaoxi.com', '参考消息', 'Reference News'],
  ['ce.cn', '中国经济网', 'China Economic Net'],
  ['chinadaily.com.cn', '中国日报', 'China Daily'],
  ['cls.cn', '财联社', 'Cailian Press', 'cls', 'cls-hot'],
  ['cnr.cn', '央广网', 'CNR'],
  ['douban.com', '豆瓣', 'Douban'],
  ['douyin.com', '抖音', 'Douyin'],
  ['gmw.cn', '光明网', 'Guangming Online'],
  ['guancha.cn', '观察者网', 'Guancha'],
  ['huanqiu.com', '环球网', 'Huanqiu'],
  ['hupu.com', '虎扑', 'Hupu'],
  ['huxiu.com', '虎嗅', 'Huxiu'],
  ['infzm.com', '南方周末', 'Southern Weekly'],
  ['ithome.com', 'IT之家', 'IT Home', 'ithome'],
  ['jiemian.com', '界面新闻', 'Jiemian'],
  ['kuaishou.com', '快手', 'Kuaishou'],
  ['nbd.com.cn', '每日经济新闻', 'National Business Daily'],
  ['sspai.com', '少数派', 'sspai'],
  ['stcn.com', '证券时报', 'Securities Times'],
  ['tieba.baidu.com', '百度贴吧', 'Baidu Tieba', '贴吧', 'tieba'],
  ['tmtpost.com', '钛媒体', 'TMTPost'],
  ['wallstreetcn.com', '华尔街见闻', 'Wallstreetcn', 'wallstreetcn-hot'],
  ['xiaohongshu.com', '小红书', 'Xiaohongshu'],
  ['xueqiu.com', '雪球', 'Xueqiu'],
  ['yicai.com', '第一财经', 'Yicai'],
  ['youth.cn', '中国青年网', 'China Youth Net'],
  ['zaobao.com', '联合早报', 'Lianhe Zaobao', 'zaobao'],
];

export const PUBLISHERS: readonly Publisher[] = ENTRIES.map(([domain, zh, en, ...aliases]) => ({
  domain,
  name: { zh, en },
  aliases,
}));

const byDomain = new Map(PUBLISHERS.map((publisher) => [publisher.domain, publisher]));

export function findPublisher(domain: string): Publisher | undefined {
  return byDomain.get(domain);
}

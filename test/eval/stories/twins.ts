import { DAY, MINUTE } from '@newsvane/shared/values/time';
import type { LabelledArticle } from './data';

/** A kind of news that is written to a pattern. `{0}`, `{1}`… are what tells its events apart. */
interface Pattern {
  titles: string[];
  body: string;
  events: string[];
  /** Between one event and the next. */
  apart: number;
}

const PATTERNS: Pattern[] = [
  {
    titles: [
      '{0}{1}发生{2}级地震 震源深度{3}千米',
      '{0}{1}{2}级地震 暂无人员伤亡报告',
      '{1}突发{2}级地震',
    ],
    body: '地震台网正式测定，{0}{1}发生{2}级地震，震源深度{3}千米。{1}震感明显，当地已启动应急响应，消防救援力量正赶赴震中，暂未收到人员伤亡报告。',
    events: [
      '甘肃 陇南市 4.6 10',
      '西藏 那曲市 5.3 10',
      '新疆 拜城县 4.6 18',
      '西藏 定日县 3.9 12',
    ],
    apart: 90 * MINUTE,
  },
  {
    titles: [
      '{0}：前三季度净利润{1}亿元 同比增长{2}%',
      '{0}前三季度净利同比增{2}%',
      '{0}发布三季报，净赚{1}亿元',
    ],
    body: '{0}发布三季度报告，前三季度实现归属于上市公司股东的净利润{1}亿元，同比增长{2}%。{0}表示，业绩增长主要由于产品销量上升和成本下降。',
    events: [
      '青禾乳业 12.4 18',
      '岚山重工 3.75 42',
      '北辰光电 8.1 18',
      '海岳股份 26 7.5',
      '青岚股份 5.2 63',
    ],
    apart: 20 * MINUTE,
  },
  {
    titles: ['东京股市{0}日{1}', '日经指数{0}日收盘{1}{2}%'],
    body: '日本东京股市两大股指{0}日{1}。至收盘时，日经股指{1}{2}%，报收于{3}点。从板块来看，多数行业板块{1}，半导体类股票波动居前。',
    events: ['10 上涨 0.82 38120.45', '11 上涨 1.37 38642.10', '12 下跌 0.45 38468.21'],
    apart: DAY,
  },
  {
    titles: ['收评：沪指{0}{1}% {2}板块领涨', 'A股收盘：沪指{0}{1}%，{2}股走强'],
    body: '三大指数今日震荡整理，截至收盘，沪指{0}{1}%，两市成交额{3}亿元。盘面上，{2}板块领涨，个股涨跌互现，北向资金小幅净流入。',
    events: ['涨 0.36 煤炭 9120', '涨 1.12 券商 11350', '跌 0.58 医药 8710'],
    apart: DAY,
  },
  {
    titles: [
      '{0}原副市长{1}接受纪律审查和监察调查',
      '{0}原副市长{1}被查',
      '涉嫌严重违纪违法，{1}落马',
    ],
    body: '{0}原副市长{1}涉嫌严重违纪违法，目前正接受纪律审查和监察调查。公开资料显示，{1}长期在{0}工作。',
    events: ['临澜市 周慕岩', '云栖市 韩立舟', '东砚市 陆景川'],
    apart: 150 * MINUTE,
  },
  {
    titles: [
      '{0}一{1}发生火灾 致{2}人死亡',
      '{0}{1}火灾已致{2}人遇难',
      '{0}通报{1}火灾：{2}人死亡',
    ],
    body: '{0}一{1}发生火灾，造成{2}人死亡。目前明火已被扑灭，伤者已送医救治，{0}已成立调查组，起火原因正在调查中。',
    events: ['湖南邵阳 仓库 3', '广东汕头 民房 5', '河北沧州 民房 3'],
    apart: 200 * MINUTE,
  },
  {
    titles: ['{0}向港交所提交上市申请书', '{0}递表港交所', '{0}拟赴港上市，已向港交所递交招股书'],
    body: '港交所文件显示，{0}向港交所提交上市申请书，独家保荐人为{1}。招股书显示，{0}计划将募集资金用于研发和海外扩张。',
    events: ['砚池科技 远帆证券', '鹿鸣生物 远帆证券', '星槎智能 澄江国际'],
    apart: 45 * MINUTE,
  },
  {
    titles: [
      '{0} reports quarterly profit of ${1} million, up {2}%',
      '{0} quarterly profit rises {2}%',
    ],
    body: '{0} reported a quarterly profit of ${1} million, up {2}% from a year earlier, beating estimates. Shares of {0} rose in late trading.',
    events: ['Norvane 410 12', 'Quillon 95 31', 'Brightmoor 230 12'],
    apart: 30 * MINUTE,
  },
];

/** The reverse of a twin: one subject, in unrelated news. Each is two titles and a sentence. */
const SAME_SUBJECT: Record<string, string[]> = {
  霁川: [
    '宣布召回两万台冰箱 召回部分冰箱 压缩机存在起火隐患，将免费更换。',
    '海外工厂投产 首座海外工厂正式投产 年产能五十万台。',
    '总裁辞职 总裁因个人原因辞职 董事会已开始物色继任者。',
  ],
  栖梧: [
    '咖啡涨价 多款咖啡宣布涨价 每杯上调两元。',
    '被立案调查 遭监管部门立案 涉嫌虚假宣传。',
    '签约新代言人 官宣全球代言人 合作为期三年。',
  ],
  小米: [
    '发布折叠屏手机 折叠屏新机亮相 下周开售。',
    '向灾区捐款 捐款驰援灾区 首批物资已经启运。',
    '起诉自媒体造谣 就造谣起诉自媒体 法院已经受理。',
  ],
  杭州: [
    '地铁新线开通 地铁新线今起运营 全线设站十八座。',
    '马拉松鸣枪起跑 马拉松今晨开跑 三万名选手参赛。',
    '放宽落户条件 落户门槛再放宽 大专毕业即可申请。',
  ],
};

const SUBJECT_PATTERNS = Object.entries(SAME_SUBJECT).map(([subject, events]): Pattern => ({
  titles: [`${subject}{0}`, `${subject}{1}`],
  body: `${subject}{0}，{2}`,
  events,
  apart: 10 * MINUTE,
}));

const OUTLETS = ['晨报', '财讯', '快闻'];

/**
 * Invented events that differ from one another in little but a name or a number, or in all but a name. Labelled news
 * has too few of them to learn from.
 */
export function inventTwins(start: number, hasBodies: boolean): LabelledArticle[] {
  const articles = [...PATTERNS, ...SUBJECT_PATTERNS].flatMap(
    ({ titles, body, events, apart }, kind) =>
      events.flatMap((event, turn) => {
        const values = event.split(' ');
        const fill = (text: string): string =>
          text.replaceAll(/\{(\d)\}/g, (_, slot: string) => values[Number(slot)] ?? '');
        return titles.map((title, version) => ({
          id: `twin-${kind}-${turn}-${version}`,
          event: `twin-${kind}-${turn}`,
          title: fill(title),
          body: hasBodies ? fill(body) : '',
          source: OUTLETS[(version + (kind % 2) * turn) % OUTLETS.length] ?? '',
          time: start + turn * apart + (kind + version * 25) * MINUTE,
        }));
      }),
  );
  return articles.sort((a, b) => a.time - b.time);
}

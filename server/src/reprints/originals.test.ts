import { describe, expect, test } from 'vitest';
import { fingerprintOf } from './fingerprint';
import { Originals } from './originals';

type Article = [title: string, body: string];

const TITLE = '云岭大桥今晨正式通车';
const PARAGRAPHS = [
  '历时四年建设的云岭大桥今晨正式通车。大桥全长2300米，两岸车程由两小时缩短到五分钟，沿线十二个乡镇从此告别轮渡。',
  '建设方介绍，峡谷常年大风，施工团队为此改用分段吊装，并在桥面两侧加装挡风屏障，总投资约18亿元。',
  '家住东岸的果农周大河说，过去樱桃运到县城要等半天渡船，如今清早采摘，中午就能摆上市场的货架。',
  '交通部门提醒，通车初期大桥限速每小时60公里，危险品运输车辆仍须绕行，周末将增派人员疏导车流。',
];
const BODY = PARAGRAPHS.join('\n');

/** For each article, the place of the one that it reprints. */
function originalsOf(...articles: Article[]) {
  const originals = new Originals();
  return articles.map((article, id) => originals.add(id, fingerprintOf(...article))?.originalId);
}

describe('a reprint', () => {
  test.each<[string, ...Article]>([
    ['under another title', '天堑变通途！这里的人等了几十年', BODY],
    ['with an introduction', '好消息传来', `好消息传来，小编带大家先睹为快。\n${BODY}`],
    ['with credits', TITLE, `江城网3月2日电（记者林小满）${BODY}\n责任编辑：何远 校对：方晴`],
    ['with its tail cut', TITLE, PARAGRAPHS.slice(0, 2).join('\n')],
    ['with a few words changed', TITLE, BODY.replace('介绍', '表示').replace('如今', '现在')],
    ['with other spacing', TITLE, BODY.replaceAll(/\d+/g, ' $& ').replaceAll('，', ', ')],
    [
      'in traditional characters',
      '雲嶺大橋今晨正式通車',
      '歷時四年建設的雲嶺大橋今晨正式通車。大橋全長2300米，兩岸車程由兩小時縮短到五分鐘，沿線十二個鄉鎮從此告別輪渡。建設方介紹，峽谷常年大風，施工團隊為此改用分段吊裝。',
    ],
  ])('is found %s', (_, ...copy) => {
    expect(originalsOf([TITLE, BODY], copy)).toEqual([undefined, 0]);
  });

  test('of a reprint is put down to the original', () => {
    const second = `${BODY}更多内容请关注本地频道。`;
    const found = originalsOf([TITLE, BODY], [TITLE, second], [TITLE, second]);
    expect(found).toEqual([undefined, 0, 0]);
  });

  test('is found in English', () => {
    const body = `The Yunling bridge opened on Monday after four years of work, cutting the trip
      across the gorge from two hours to five minutes. Builders said that strong winds had forced
      them to lift the deck in short sections. Fruit growers on the east bank expect to reach the
      county market by noon, and the ferry will make its last crossing at the end of the month.`;
    const copy: Article = ['At last, a bridge', `From our partners: ${body.toUpperCase()}`];
    expect(originalsOf(['Yunling bridge opens', body], copy)).toEqual([undefined, 0]);
  });
});

describe('no reprint', () => {
  const results = (company: string, income: string, profit: string): Article => [
    `${company}发布年度业绩报告`,
    `${company}今日发布年度业绩报告。报告期内，公司实现营业收入${income}亿元，归属于上市公司股东的净利润${profit}亿元。公司表示，业绩变动主要由于主营业务订单增加，产品结构持续优化，同时各项费用得到有效控制，董事会建议不派发现金红利。`,
  ];
  const NOTICE =
    '特别声明：以上内容为自媒体平台用户上传并发布，本平台仅提供信息存储服务。文中观点仅代表作者本人，不构成任何投资建议，读者据此操作风险自担。如有侵权请及时联系我们，核实后将在第一时间删除。';

  test.each<[string, Article, Article]>([
    [
      'another report of the event, with the same quotation',
      [TITLE, BODY],
      [
        TITLE,
        `随着第一辆班车驶过桥面，云岭大桥投入使用。天还没亮，桥头就挤满了前来看热闹的村民，有人带来了锣鼓。县里计划下月开通两条跨江公交线路。${PARAGRAPHS[3]}`,
      ],
    ],
    ['a form with other names', results('星河电子', '12', '3'), results('青禾乳业', '12', '3')],
    ['a form with other figures', results('星河电子', '12', '3'), results('星河电子', '15', '3.4')],
    [
      'short items above the same notice',
      ['云岭大桥通车', `云岭大桥通车了。${NOTICE}`],
      ['云岭轮渡停航', `云岭轮渡停航了。${NOTICE}`],
    ],
    ['bodies that are only a notice', [TITLE, NOTICE], [TITLE, NOTICE]],
    ['the same single sentence', [TITLE, `${TITLE}。`], [TITLE, `${TITLE}。`]],
    ['a full report after a flash', [TITLE, PARAGRAPHS[0]!], [TITLE, BODY]],
    ['bare headlines', [TITLE, ''], [TITLE, '']],
  ])('is seen in %s', (_, first, second) => {
    expect(originalsOf(first, second)).toEqual([undefined, undefined]);
  });
});

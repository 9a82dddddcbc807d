import { postArticles } from '@newsvane/shared/api/articles';
import { postReadings } from '@newsvane/shared/api/readings';
import { findStoryOfPage, type StoryDetail } from '@newsvane/shared/api/stories';
import type { TestServer } from '../../support/server';

/** The two days of this invented news, as the admin's address has them. */
export const RANGE = 'from=2026-03-02&to=2026-03-03';

const RECALL_TEXT =
  '星野汽车今日宣布召回三万辆青鸟电动轿车，原因是电池冷却管路可能渗漏。\n' +
  '星野汽车表示，将为召回范围内的青鸟轿车免费更换冷却管路。';
const BRIDGE_TEXT = '历时五年建设的云岚跨海大桥今日正式通车，云岚市到望潮岛的车程缩短到二十分钟。';

export const RECALL = [
  {
    url: 'https://www.163.com/dy/article/KAAAAAAA0001899O.html',
    title: '星野汽车召回三万辆青鸟电动轿车',
    body: RECALL_TEXT,
    source: '云岚日报',
    publishedAt: '2026-03-02 08:00',
  },
  {
    url: 'https://www.sohu.com/a/900000001_100001',
    title: '星野汽车宣布召回三万辆青鸟电动轿车',
    body: RECALL_TEXT,
    source: '云岚日报',
    publishedAt: '2026-03-02 09:30',
  },
  {
    url: 'https://news.ifeng.com/c/8aaaaaaaaa1',
    title: '电池冷却管路渗漏，星野汽车召回青鸟电动轿车',
    body: RECALL_TEXT,
    publishedAt: '2026-03-02 12:00',
  },
] as const;

export const BRIDGE = {
  url: 'https://www.sohu.com/a/900000002_100001',
  title: '云岚跨海大桥正式通车',
  body: BRIDGE_TEXT,
  publishedAt: '2026-03-03 10:00',
};

const LEAK = {
  body:
    '青禾乳业多批次奶粉被检出霉菌，多家超市连夜下架。市场监管部门已封存青禾乳业的两条奶粉生产线，并抽取样品送检。\n' +
    '青禾乳业回应称，霉菌来自一处受潮的原料仓库，购买了问题奶粉的消费者可凭包装到门店全额退款。',
  publishedAt: '2026-01-05 08:00',
};

/** A report and its reprint, and the story that continues them weeks later. */
export const LEAK_COPIES = [
  { ...LEAK, url: 'https://first.example/1', title: '青禾乳业奶粉被检出霉菌' },
  {
    ...LEAK,
    url: 'https://second.example/1',
    title: '青禾乳业多批次奶粉被检出霉菌',
    publishedAt: '2026-01-05 09:00',
  },
] as const;
export const LEAK_FINE = {
  url: 'https://first.example/2',
  title: '青禾乳业被罚两亿元',
  body: '监管部门认定青禾乳业奶粉霉菌超标，罚款两亿元。',
  publishedAt: '2026-02-10 08:00',
};

/** Markup and a formula, which must stay text. */
export const ODD = {
  url: 'https://odd.example/1',
  title: '=1+1 <b>灯塔图书馆</b>延长开放',
  body: '<img src="/nothing.png">灯塔图书馆从下周起开放到深夜。',
  publishedAt: '2026-03-03 15:00',
};

export async function storeNews({ api, settled }: TestServer): Promise<void> {
  const readings = [
    { url: RECALL[1].url, observedAt: '2026-03-02 11:00', views: 4000 },
    { url: RECALL[1].url, observedAt: '2026-03-02 13:00', views: 12_000 },
    { url: RECALL[0].url, observedAt: '2026-03-02 11:00', comments: 300 },
    { url: RECALL[0].url, observedAt: '2026-03-02 11:00', rank: 7, list: 'netease/hot' },
    { url: RECALL[0].url, observedAt: '2026-03-02 12:00', rank: 2, list: 'netease/hot' },
    { url: BRIDGE.url, observedAt: '2026-03-03 12:00', views: 15_000 },
  ];
  const replies = [
    await api(postArticles, { body: { articles: [...RECALL, BRIDGE, ODD] } }),
    await api(postReadings, { body: { readings } }),
  ];
  const [rejection] = replies.flatMap(({ rejected }) => rejected);
  if (rejection) throw new Error(rejection.reason);
  await settled();
}

/** An article's story, and the admin's pages for both. */
export async function locate(
  { api }: TestServer,
  { url }: { url: string },
): Promise<{ story: StoryDetail; storyPath: string; readerPath: string }> {
  const { articleId, story } = await api(findStoryOfPage, { body: { url } });
  if (!story) throw new Error(`${url} is in no story.`);
  return { story, storyPath: `/stories/${story.id}`, readerPath: `/articles/${articleId}` };
}

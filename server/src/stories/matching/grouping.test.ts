import { DAY, HOUR, MINUTE } from '@newsvane/shared/values/time';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createWordCutter } from '../../text/words';
import type { Group } from './group';
import { Grouping } from './grouping';
import { headlineOf } from './headline';
import { trainedJudge, type Judge } from './model';
import { toReport, type Report } from './report';
import { summarise } from './summary';
import { encodeWording, passagesOf } from './wording';

const START = Date.UTC(2025, 5, 10, 1);
const cutWords = createWordCutter({ words: [], stopWords: [] });

/** An event's letter, a title, and perhaps a body and the time after the start. */
type Item = [event: string, title: string, body?: string, after?: number];

function reportsOf(items: Item[]): Report[] {
  return items.map(([, title, body = '', after = 0], id) =>
    toReport({
      id,
      title,
      time: START + after + id * 7 * MINUTE,
      site: `site ${id}`,
      wording: encodeWording(passagesOf(title, body).map(cutWords)),
      digest: '',
      generation: 0,
    }),
  );
}

function group(reports: Report[], grouping = new Grouping(0)): Grouping {
  for (const report of reports) grouping.place([report]);
  return grouping;
}

function groupsIn(grouping: Grouping, reports: Report[]): Group[] {
  return [...new Set(reports.map(({ id }) => grouping.groupOf(id)!))];
}

/** The ids in each story. */
function partitionOf(grouping: Grouping, reports: Report[]): string[] {
  const groups = groupsIn(grouping, reports);
  return groups.map((story) => story.reports.map(({ id }) => id).join()).sort();
}

/** The events in each story, such as `aa bb`. */
function storiesOf(items: Item[]): string {
  const arrivals = reportsOf(items);
  const groups = groupsIn(group(arrivals), arrivals);
  const stories = groups.map(({ reports }) => reports.map(({ id }) => items[id]![0]).join(''));
  return stories.sort().join(' ');
}

const FERRY =
  '今天凌晨，渡轮“碧波号”在青屿港外因大雾搁浅，船上312名旅客已全部转移上岸。海事部门正在调查搁浅原因。';
const MUSEUM = '溪山博物馆失窃的战国铜镜已被警方追回，两名嫌疑人落网。铜镜将于下月重新展出。';
const STRIKE = '数千名港口吊车司机因薪资谈判破裂开始罢工，集装箱码头陷入停顿，工会要求加薪。';

const NEWS: Item[] = [
  ['a', '渡轮碧波号在青屿港外搁浅 312名旅客获救', FERRY],
  ['b', '溪山博物馆失窃铜镜被追回', MUSEUM],
  ['a', '碧波号渡轮搁浅'],
  ['c', '港口吊车司机罢工 码头停摆', STRIKE],
  ['a', '青嶼港渡輪擱淺，旅客全部轉移'],
  ['b', '失窃战国铜镜追回 两人落网'],
  ['c', '吊车司机罢工进入第二天', '', DAY],
  ['d', '今年樱桃为什么这么贵'],
];

describe('on an empty database', () => {
  test('texts, headlines and traditional characters share stories', () => {
    expect(storiesOf(NEWS)).toBe('aaa bb cc d');
  });

  test('a story goes on past midnight', () => {
    const items: Item[] = [
      ['a', '西岭隧道多车追尾', '', 14.5 * HOUR],
      ['a', '西岭高速隧道发生多车追尾 11人受伤送医', '', 16 * HOUR],
    ];
    expect(storiesOf(items)).toBe('aa');
  });

  test('English works too', () => {
    const items: Item[] = [
      ['a', 'Powerful storm forces Port Halden airport to close'],
      ['b', 'Veltrix recalls 40,000 scooters over faulty brakes'],
      ['a', 'Severe storm closes airport in Port Halden'],
      ['b', 'Faulty brakes prompt Veltrix scooter recall'],
      ['c', 'Orlan recalls 9,000 scooters over faulty batteries'],
    ];
    expect(storiesOf(items)).toBe('aa bb c');
  });

  test("one company's unrelated news stays apart", () => {
    const items: Item[] = [
      ['a', '远岫召回三万辆轿车'],
      ['b', '远岫新研发中心启用'],
      ['a', '远岫宣布召回部分轿车'],
    ];
    expect(storiesOf(items)).toBe('aa b');
  });

  test('a bare name joins no event', () => {
    expect(storiesOf([...NEWS.slice(0, 1), ['n', '碧波号'], ['n', '碧波号']])).toBe('a nn');
  });
});

describe.each([true, false])('templated twins stay apart (with bodies: %s)', (hasBodies) => {
  const twins = (template: string, tail: string, events: string[], apart = 0): Item[] =>
    events.flatMap((event, turn) => {
      const title = template.replaceAll(/\{(\d)\}/g, (_, slot) => event.split(' ')[slot]!);
      const item: Item = ['abc'[turn]!, title, hasBodies ? `${title}。${tail}` : '', turn * apart];
      return [item, item];
    });

  test.each([
    [
      'results',
      '{0}：预计全年净利润同比增长{1}%',
      ['澄海药业 35', '远山能源 120', '长风电子 35'],
      0,
    ],
    [
      'results of namesakes',
      '{0}：预计全年净利润同比增长{1}%',
      ['南岭证券 171', '南岭药业 41', '南岭股份 31'],
      0,
    ],
    [
      'results in one trade',
      '{0}：预计全年净利润同比增长{1}%',
      ['万里药业 140', '三和药业 149', '大地药业 45'],
      0,
    ],
    [
      'results in English',
      '{0} Corp quarterly profit rises {1}%',
      ['Acme 12', 'Zenith 30', 'Summit 7'],
      0,
    ],
    [
      'earthquakes',
      '{0}发生{1}级地震',
      ['云南大理州漾濞县 5.1', '四川甘孜州泸定县 5.1', '四川宜宾市珙县 4.2'],
      0,
    ],
    ['market days', '恒生指数收盘{0}{1}%', ['涨 0.8', '涨 1.9', '跌 0.4'], DAY],
    ['dated reports', '国际油价{0}日上涨', ['9', '10', '11'], DAY],
  ])('%s', (_, template, events, apart) => {
    const tail = '有关方面表示，将密切关注后续情况，并按照规定及时向社会发布最新信息。';
    expect(storiesOf(twins(template, tail, events, apart))).toBe('aa bb cc');
  });
});

test.each(['今日早报：渡轮搁浅；铜镜追回；司机罢工', '今天你可能错过的三件事'])(
  'the digest %s glues nothing, whenever it arrives',
  (title) => {
    const digest: Item = ['x', title, [FERRY, MUSEUM, STRIKE].join('\n')];
    for (const place of [0, 2, NEWS.length]) {
      const stories = storiesOf([...NEWS.slice(0, place), digest, ...NEWS.slice(place)]);
      expect(stories.replace('x', '').trim().split(' ').sort()).toEqual(['aaa', 'bb', 'cc', 'd']);
    }
  },
);

test('several digests of the same news, and their copies, glue nothing', () => {
  const events = [FERRY, MUSEUM, STRIKE];
  const digests: Item[] = [
    [
      'x',
      '三件大事，一分钟看完',
      NEWS.flatMap(([, title, body]) => (body ? title : [])).join('。'),
    ],
    ['x', '渡轮碧波号搁浅、失窃铜镜被追回、吊车司机罢工', events.join('\n')],
  ];
  const stories = storiesOf([...NEWS, ...digests, ...digests]);
  expect(stories.replaceAll('x', '').trim().split(' ').sort()).toEqual(['aaa', 'bb', 'cc', 'd']);
});

describe("a site's house style joins nothing", () => {
  const SUBJECTS =
    '渡轮大雾中搁浅 失窃铜镜被追回 吊车司机宣布罢工 樱桃价格创下纪录 女排夺得联赛冠军 隧道发生多车追尾 图书馆延长开放 卫星顺利进入轨道 老街改造工程完工 候鸟提前飞抵湿地';
  const NOTICE = '点击蓝字关注澜沧夜航船，每晚精选深度好文，权威专业及时全面，欢迎转发收藏订阅。';
  const fromOneSite = (items: Item[]) =>
    reportsOf(items).map((report) => ({ ...report, site: 'one site' }));

  test('a notice in each text', () => {
    const texts = SUBJECTS.split(' ').map((title): Item => ['', title, `${NOTICE}${title}。`]);
    const reports = fromOneSite(texts);
    expect(groupsIn(group(reports), reports)).toHaveLength(reports.length);
  });

  test('a label on each title', () => {
    const titles = SUBJECTS.split(' ').map((title): Item => ['', `【夜航观察】${title}了_澜沧网`]);
    const reports = fromOneSite(titles);
    expect(groupsIn(group(reports), reports)).toHaveLength(reports.length);
  });

  test('but the words of its one event are not taken for that', () => {
    const reports = fromOneSite(Array.from({ length: 10 }, () => NEWS[0]!));
    expect(groupsIn(group(reports), reports)).toHaveLength(1);
    expect(reports[0]!.vector).toEqual(reportsOf(NEWS)[0]!.vector);
  });
});

describe('an early choice is revisited', () => {
  const reports = () => reportsOf([0, 1, 2, 3].map((): Item => ['a', '碧波号渡轮大雾中搁浅']));
  // Report 2 passes for one of 0 and 1, until 3 shows where it belongs.
  const SCORES: Record<string, number> = { '0 1': 0.8, '01 2': 0.6, '2 3': 0.7, '012 3': 0.2 };
  const judge: Judge = {
    pair: () => 0,
    union(_, ...sides) {
      const names = sides.map((side) =>
        side
          .map(({ id }) => String(id))
          .sort()
          .join(''),
      );
      return SCORES[names.sort().join(' ')] ?? 0;
    },
  };

  test('the story keeps its id, and only those that move are reported', () => {
    const grouping = new Grouping(0, judge);
    const before = grouping.place(reports().slice(0, 3));
    expect(before.placements.map(({ storyId }) => storyId)).toEqual([1, 1, 1]);

    const { placements, groups, retired } = grouping.place(reports().slice(3));
    expect(placements).toEqual([
      { articleId: 2, storyId: 2, score: 0.7 },
      { articleId: 3, storyId: 2, score: 0.7 },
    ]);
    expect(groups.map(({ id }) => id)).toEqual([1, 2]);
    expect(retired.size).toBe(0);
  });

  test('but not in a story that an analyst has corrected', () => {
    const grouping = new Grouping(1, judge);
    grouping.restore([{ id: 1, reports: reports().slice(0, 3), settled: new Set([0]) }]);
    grouping.place(reports().slice(3));
    expect([0, 1, 2].map((id) => grouping.groupOf(id)?.id)).toEqual([1, 1, 1]);
  });
});

/** Titles spliced from the same few, so that many matches are close calls. */
const muddle = fc
  .array(fc.tuple(fc.constantFrom(...NEWS), fc.constantFrom(...NEWS), fc.nat(12), fc.nat(6)), {
    maxLength: 40,
    size: 'max',
  })
  .map((rows) =>
    rows.map(([[, start, body], [, end], cut, halfDays]): Item => [
      '',
      start.slice(0, cut) + end.slice(cut),
      body,
      halfDays * 12 * HOUR,
    ]),
  );

test('any order and any batches give the same stories', () => {
  const arrivals = muddle
    .map(reportsOf)
    .chain((reports) => fc.shuffledSubarray(reports, { minLength: reports.length }));
  fc.assert(
    fc.property(arrivals, fc.integer({ min: 1, max: 9 }), (reports, size) => {
      const atOnce = new Grouping(0);
      atOnce.place(reports);
      const inBatches = new Grouping(0);
      for (let at = 0; at < reports.length; at += size) {
        inBatches.place(reports.slice(at, at + size));
      }
      expect(partitionOf(inBatches, reports)).toEqual(partitionOf(atOnce, reports));
    }),
    { numRuns: 25 },
  );
});

test('the changes that it reports add up to its stories, and every id leads to one', () => {
  fc.assert(
    fc.property(muddle, fc.array(fc.nat(39), { maxLength: 8 }), (items, deleted) => {
      const grouping = new Grouping(0);
      const homes = new Map<number, number>();
      const sizes = new Map<number, number>();
      const batches = reportsOf(items).map((report) => () => grouping.place([report]));
      for (const batch of [...batches, () => grouping.place([], [...new Set(deleted)])]) {
        const { placements, removed, groups, retired } = batch();
        for (const { articleId, storyId } of placements) homes.set(articleId, storyId);
        for (const id of removed) homes.delete(id);
        for (const { id, reports } of groups) sizes.set(id, reports.length);
        for (const id of retired.keys()) expect(sizes.delete(id)).toBe(true);
        const leadsNowhere = [...retired.values()].some((heir) => !sizes.has(heir?.storyId ?? 0));
        expect(leadsNowhere && removed.length === 0).toBe(false);
      }
      const counted = new Map<number, number>();
      for (const [id, storyId] of homes) {
        expect(grouping.groupOf(id)?.id).toBe(storyId);
        counted.set(storyId, (counted.get(storyId) ?? 0) + 1);
      }
      expect(sizes).toEqual(counted);
    }),
    { numRuns: 25 },
  );
});

test('a flood of reports of one event stays one story, at a bounded cost', () => {
  const reports = reportsOf(NEWS.filter(([event]) => event === 'a'));
  let comparisons = 0;
  const grouping = new Grouping(1, {
    ...trainedJudge,
    pair: (...question) => (comparisons++, trainedJudge.pair(...question)),
  });
  const copies = Array.from({ length: 800 }, (_, id) => ({
    ...reports[id % reports.length]!,
    id,
  }));
  grouping.restore([{ id: 1, reports: copies.slice(0, 500), settled: new Set() }]);
  for (let at = 500; at < copies.length; at += 20) grouping.place(copies.slice(at, at + 20));
  expect(groupsIn(grouping, copies).map(({ id }) => id)).toEqual([1]);
  expect(comparisons).toBeLessThan(20 * copies.length);
});

test('a large batch that is nothing but one headline finds the story that is there', () => {
  const [report] = reportsOf([['a', '碧波号渡轮大雾中搁浅']]);
  const copies = Array.from({ length: 600 }, (_, id) => ({ ...report!, id }));
  const grouping = new Grouping(0);
  grouping.place(copies.slice(0, 50));
  grouping.place(copies.slice(50));
  expect(groupsIn(grouping, copies).map(({ id }) => id)).toEqual([1]);
});

test('titles of 1,000 characters are matched, and contrasted by their beginnings', () => {
  const items = [FERRY, MUSEUM, FERRY].map((text, index): Item => [
    'aba'[index]!,
    text.repeat(30).slice(index, 1000),
  ]);
  expect(storiesOf(items)).toBe('aa b');
  expect(headlineOf(reportsOf(items)[0]!).words.length).toBeLessThanOrEqual(50);
});

test('a story takes a full statement as its title', () => {
  const reports = reportsOf([
    ['a', '碧波号渡轮'],
    ['a', '如何看待碧波号渡轮搁浅？'],
    ['a', '碧波号渡轮大雾中搁浅 旅客获救'],
  ]);
  expect(summarise(reports).representative).toBe(reports[2]);
  expect(summarise(reports).keywords).toContain('搁浅');
  expect(summarise(reports).keywords).not.toContain('获救');
});

test.each([
  ['台风逼近 开放一百四十处避灾安置点', '处避灾'],
  ['山洪已致3人失联', '已致'],
])('the keywords of %s leave out the bad cut %s', (title, badCut) => {
  const reports = reportsOf([['a', title]]);
  expect(reports[0]!.wording.split(/\s/)).toContain(badCut);
  expect(summarise(reports).keywords).not.toContain(badCut);
  expect(summarise(reports, new Set([badCut])).keywords).toContain(badCut);
});

test('after a restart at any point, it goes on as if it had not stopped', () => {
  const arrivals = fc.array(fc.tuple(fc.constantFrom(...NEWS), fc.nat(5)), { maxLength: 25 });
  fc.assert(
    fc.property(arrivals, fc.nat(25), (rows, stop) => {
      const items = rows.map(([[event, title, body], day]): Item => [
        event,
        title,
        body,
        day * DAY,
      ]);
      const outcome = (grouping: Grouping) =>
        items.map((_, id) => [grouping.groupOf(id)?.id, grouping.reportOf(id)?.score]);

      const reports = reportsOf(items);
      const stopped = group(reports.slice(0, stop));
      const groups = groupsIn(stopped, reports.slice(0, stop));
      const restarted = new Grouping(stopped.place([]).lastGroupId);
      restarted.restore(structuredClone(groups).reverse());
      group(reports.slice(stop), restarted);
      expect(outcome(restarted)).toEqual(outcome(group(reportsOf(items))));
    }),
    { numRuns: 25 },
  );
});

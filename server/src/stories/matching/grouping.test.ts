import { DAY, HOUR, MINUTE } from '@newsvane/shared/values/time';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createWordCutter } from '../../text/words';
import type { Group } from './group';
import { Grouping } from './grouping';
import { toReport, type Report } from './report';
import { sorterBy } from './sorting';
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

function group(reports: Report[]): Grouping {
  const grouping = new Grouping(0);
  for (const report of reports) grouping.place([report]);
  return grouping;
}

/** The events in each story, such as `aa bb`. */
function storiesOf(items: Item[]): string {
  const { groups } = group(reportsOf(items)).takeChanges();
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
      const stories = storiesOf(NEWS.toSpliced(place, 0, digest));
      expect(stories.replace('x', '').trim().split(' ').sort()).toEqual(['aaa', 'bb', 'cc', 'd']);
    }
  },
);

describe('an early choice is revisited', () => {
  const reports = () => reportsOf([0, 1, 2, 3].map((): Item => ['a', '碧波号渡轮大雾中搁浅']));
  // Report 2 passes for one of 0 and 1, until 3 shows where it belongs.
  const SCORES: Record<string, number> = { '0 1': 0.8, '01 2': 0.6, '2 3': 0.7, '012 3': 0.2 };
  const sorter = sorterBy((_, ...sides) => {
    const names = sides.map((side) => side.map(({ id }) => id).join(''));
    return SCORES[names.sort().join(' ')] ?? 0;
  });

  test('the story keeps its id, and only those that move are reported', () => {
    const grouping = new Grouping(0, sorter);
    for (const report of reports().slice(0, 3)) grouping.place([report]);
    expect(grouping.takeChanges().placements.map(({ storyId }) => storyId)).toEqual([1, 1, 1]);

    grouping.place(reports().slice(3));
    const { placements, groups, retired } = grouping.takeChanges();
    expect(placements).toEqual([
      { articleId: 3, storyId: 4, score: 0.7 },
      { articleId: 2, storyId: 4, score: 0.7 },
    ]);
    expect(new Set(groups.map(({ id }) => id))).toEqual(new Set([1, 4]));
    expect(retired.size).toBe(0);
  });

  test('but not in a story that an analyst has corrected', () => {
    const grouping = new Grouping(1, sorter);
    grouping.restore({ id: 1, reports: reports().slice(0, 3), settled: new Set([0]) });
    grouping.place(reports().slice(3));
    expect([0, 1, 2, 3].map((id) => grouping.groupOf(id)?.id)).toEqual([1, 1, 1, 2]);
  });
});

test('the order of arrival makes no difference to clear events', () => {
  fc.assert(
    fc.property(fc.shuffledSubarray(reportsOf(NEWS), { minLength: NEWS.length }), (arrivals) => {
      const { groups } = group(arrivals).takeChanges();
      const stories = groups.map(({ reports }) => reports.map(({ id }) => NEWS[id]![0]).join(''));
      expect(stories.sort().join(' ')).toBe('aaa bb cc d');
    }),
    { numRuns: 20 },
  );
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
      const { groups, lastGroupId } = group(reports.slice(0, stop)).takeChanges();
      const restarted = new Grouping(lastGroupId);
      for (const stored of groups.toReversed()) restarted.restore(structuredClone<Group>(stored));
      for (const report of reports.slice(stop)) restarted.place([report]);
      expect(outcome(restarted)).toEqual(outcome(group(reportsOf(items))));
    }),
    { numRuns: 25 },
  );
});

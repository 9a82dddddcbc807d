import { alertRules } from '@newsvane/shared/api/alerts';
import { parseQuery } from '@newsvane/shared/query/parse';
import { wantedTerms } from '@newsvane/shared/query/query';
import { expect, test } from 'vitest';
import { escalations, highestOf, levelsOf } from './alerts/levels';
import { releaseTime } from './alerts/quiet-hours';
import { riskFinder } from './risks';
import { searchWordsOf } from './search-words';

test('a story alerts once for each trigger, and again only as it escalates', () => {
  const rules = alertRules.parse({ burst: true, hotList: true, views: 1000, outlets: 2 });
  let story = { state: 'new', totals: {}, sites: ['a'] };
  let told = {};
  const after = (changes) => {
    story = { ...story, ...changes };
    const levels = levelsOf(story, rules, true);
    const triggers = escalations(told, levels);
    told = highestOf([told, levels]);
    return triggers;
  };
  expect(after({})).toEqual(['newStory']);
  expect(after({ totals: { views: 999, comments: 1e6 } })).toEqual([]);
  expect(after({ totals: { views: 1000 }, sites: ['a', 'b'] })).toEqual(['views', 'outlets']);
  expect(after({ totals: { views: 4999 }, sites: ['a', 'b', 'c'] })).toEqual([]);
  expect(after({ totals: { views: 5000 }, state: 'rising' })).toEqual(['burst', 'views']);
  expect(after({ state: 'peaked', place: { rank: null } })).toEqual(['hotList']);
  expect(after({ state: 'rising', place: { rank: 11 } })).toEqual([]);
  expect(after({ place: { rank: 10 } })).toEqual(['hotList']);
  expect(after({ place: undefined, totals: {} })).toEqual([]);
  expect(after({ place: { rank: 4 }, totals: { views: 6000 } })).toEqual([]);
});

test.each([
  ['22:00', '07:30', '05 21:59', '05 21:59'],
  ['22:00', '07:30', '05 22:00', '06 07:30'],
  ['22:00', '07:30', '06 03:00', '06 07:30'],
  ['22:00', '07:30', '06 07:30', '06 07:30'],
  ['12:00', '14:00', '05 13:00', '05 14:00'],
  ['12:00', '14:00', '05 23:00', '05 23:00'],
])('with quiet hours from %s to %s, an alert of %s goes out at %s', (from, to, now, then) => {
  const inBeijing = (time) => new Date(`2026-01-${time.replace(' ', 'T')}+08:00`);
  expect(releaseTime({ from, to }, inBeijing(now), 'Asia/Shanghai')).toEqual(inBeijing(then));
});

test.each([
  ['青鸾汽车', ['青鸾汽车']],
  ['青鸾 (召回 OR 投诉) -招聘 site:sina', ['青鸾 召回', '青鸾 投诉']],
  [
    '(青鸾 OR 青鸾汽车 OR Qingluan) (召回 OR 投诉 OR 立案 OR 处罚)',
    ['青鸾', '青鸾汽车', 'Qingluan'],
  ],
  ['青鸾 (召回 OR site:sina)', ['青鸾']],
  ['site:sina -招聘', []],
])('the sites are asked for %s as %j', (query, phrases) => {
  expect(searchWordsOf(parseQuery(query, 'UTC'))).toEqual(phrases);
});

test('a risk word counts where it may be about the subject, and shows its passage', () => {
  const risksIn = riskFinder(['投诉', '召回', 'fine'], wantedTerms(parseQuery('青鸾', 'UTC')));
  const body = '白鹭汽车宣布召回。\n青鸾收到多起投訴。Refined.';
  expect(risksIn({ title: '车市一周', body })).toEqual([
    { word: '投诉', passage: '青鸾收到多起投訴。Refined.' },
  ]);
  expect(risksIn({ title: '青鸾的一周', body }).map(({ word }) => word)).toEqual(['召回', '投诉']);
});

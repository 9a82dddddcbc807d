import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  anyHours,
  anySample,
  at,
  normsFrom,
  trackFrom,
  type Sample,
} from '../../../test/support/readings';
import { momentumOf } from './state';

/** An article published at `published`, and read after each `every` hours of these gains. */
function gaining(gains: number[], published = 0, every = 1): Sample {
  let views = 0;
  const readings: Sample['readings'] = gains.map((gain, index) => [
    published + (index + 1) * every,
    { views: (views += gain) },
  ]);
  return { site: 'portal', published, readings };
}

const steady = (pace: number) => Array.from({ length: 20 }, () => gaining(Array(96).fill(pace)));

const days = (night: number, day: number) =>
  Array.from({ length: 96 }, (_, hour) => (hour % 24 < 7 ? night : day));
const sleepingSite = Array.from({ length: 200 }, () => gaining(days(200, 1000)));

function stateOf(story: Sample[], hours: number, site = steady(1000)) {
  const norms = normsFrom(site.map(trackFrom));
  return momentumOf(story.map(trackFrom), at(hours), norms).state;
}

test('a story is new, rises, peaks and fades', () => {
  const story = [gaining([100, 120, 130, 900, 4000, 4200, 3500, 900])];
  const states = [1, 3, 5, 6, 7, 8, 20].map((hours) => stateOf(story, hours));
  expect(states).toEqual(['new', 'new', 'rising', 'ongoing', 'peaked', 'fading', 'fading']);
});

test('a story that still climbs has not peaked, also within a half-measured hour', () => {
  const hourly = [gaining([1000, 1100, 1200, 1300, 1400, 1500])];
  expect([6, 6.5].map((hours) => stateOf(hourly, hours))).toEqual(['ongoing', 'ongoing']);
  const halfHourly = [gaining(Array(11).fill(500), 0, 0.5)];
  expect(stateOf(halfHourly, 5.6)).toBe('ongoing');
});

test('too few readings mean unknown', () => {
  expect(stateOf([gaining([90_000], 0, 5)], 5)).toBe('unknown');
  expect(stateOf([gaining([1, 2, 3], 10)], 5)).toBe('unknown');
});

test('silence is unknown once the whole site is no longer read', () => {
  const story = [gaining([100, 200, 100], 92)];
  expect(stateOf(story, 120)).toBe('unknown');
});

test('the same climb is a burst on a small site and not on a large one', () => {
  const story = [gaining([100, 100, 100, 100, 2000])];
  expect(stateOf(story, 5, steady(500))).toBe('rising');
  expect(stateOf(story, 5, steady(50_000))).toBe('ongoing');
});

test('a story that wakes with its site in the morning is not rising', () => {
  const story = [gaining(days(1000, 5000))];
  expect(stateOf(story, 80, sleepingSite)).toBe('ongoing');
  expect(stateOf(story, 80, steady(1000))).toBe('rising');
});

test('a story from the night is not fading in its best hour of the morning', () => {
  const story = [gaining([800, 800, 800, 800, 900, 1000], 75)];
  expect(stateOf(story, 81, sleepingSite)).toBe('ongoing');
});

test('finding a popular article is no burst', () => {
  const readings: Sample['readings'] = [0, 0.5, 1].map((hours) => [
    hours,
    { views: 1e9 + hours * 50_000 },
  ]);
  expect(stateOf([{ site: 'portal', readings }], 1)).toBe('new');
});

test('a story read once a day is judged by its days', () => {
  expect(stateOf([gaining([5000, 20_000, 200_000], 0, 24)], 80)).toBe('rising');
  expect(stateOf([gaining([200_000, 20_000, 5000], 0, 24)], 80)).toBe('fading');
});

test('a story with no readings rises by its outlets', () => {
  const story = ['a', 'b', 'c', 'd'].map((site, index) => ({
    site,
    published: index / 5,
    readings: [],
  }));
  expect([0.1, 1, 9].map((hours) => stateOf(story, hours))).toEqual(['new', 'rising', 'fading']);
});

test('lists that are read at different minutes do not make a steady story fade', () => {
  const listed = (site: string, minutes: number): Sample => ({
    site,
    readings: [0, 1, 2, 3, 4, 5].map((hours) => [hours + minutes / 60, { rank: 5 }]),
  });
  const story = [listed('a', 0), listed('b', 2), listed('c', 4), listed('d', 55)];
  expect(stateOf(story, 5.95, story)).toBe('peaked');
});

test('later readings never change an earlier state', () => {
  fc.assert(
    fc.property(fc.array(anySample, { maxLength: 5 }), anyHours, (story, hours) => {
      const norms = normsFrom(story.map(trackFrom));
      const known = story
        .map((sample) => ({
          ...sample,
          readings: sample.readings.filter(([time]) => time <= hours),
        }))
        .filter(({ published, readings }) => published !== undefined || readings.length > 0);
      const momentum = (samples: Sample[]) => momentumOf(samples.map(trackFrom), at(hours), norms);
      expect(momentum(story)).toEqual(momentum(known));
    }),
  );
});

test('a place is a burst only if its list was being read without it', () => {
  const placed = (rank: number, hours: number[]): Sample => ({
    site: 'portal',
    published: 0,
    readings: hours.map((hour) => [hour, { rank, list: 'hot' }]),
  });
  const latest = [30, 30.2, 30.4];
  const stateAfter = (polls: number[], earlierPlaces: number[] = []) => {
    const story = [gaining(Array(30).fill(50)), placed(1, [...earlierPlaces, ...latest])];
    const others = [5, 9, 20, 30].map((rank) => placed(rank, [...polls, ...latest]));
    const site = Array.from({ length: 5 }, () => gaining(Array(30).fill(1000)));
    return stateOf(story, 30.5, [...site, ...others]);
  };
  expect(stateAfter([26, 27, 28, 29])).toBe('rising');
  expect(stateAfter([]), 'the first poll').not.toBe('rising');
  expect(stateAfter([19, 20], [19, 20]), 'after a night with no browser').not.toBe('rising');
});

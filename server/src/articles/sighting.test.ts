import { expect, test } from 'vitest';
import { groupSightings } from './group';
import { toSighting } from './sighting';

function countArticles(...urls: string[]) {
  const sightings = urls.map((url) => toSighting({ url, title: '云澜大桥通车' }, new Date()));
  return groupSightings(sightings, new Map()).length;
}

test("a site's own id joins addresses that differ even when they are normalised", () => {
  const desktop = 'https://news.sina.com.cn/c/2026-03-02/doc-inhqabcd1234567.shtml';
  const mobile = 'https://news.sina.cn/gn/2026-03-02/detail-inhqabcd1234567.d.html';
  expect(countArticles(desktop, mobile)).toBe(1);
  expect(countArticles(desktop, mobile.replace('1234567', '7654321'))).toBe(2);
});

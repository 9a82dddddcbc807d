import { expect, test } from 'vitest';
import { leadingKeywords } from './keywords';

test('a keyword counts as a whole word, and gives way to a longer one that is always around it', () => {
  const headlines = ['星野汽车发布LED大灯', '星野汽车召回OLED屏幕', '星野汽车召回公告', '云岚大桥'];
  expect(leadingKeywords(['ED', '召回', '星野', '星野汽车', '云岚'], headlines, 9)).toEqual([
    { word: '星野汽车', headlines: 3 },
    { word: '召回', headlines: 2 },
  ]);
});

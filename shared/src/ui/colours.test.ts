import { expect, test } from 'vitest';
import { distinctSiteColours, siteColour } from './colours';

test('in a chart a well-known site keeps its colour, and a stranger with the same gives way', () => {
  const strangers = Array.from({ length: 50 }, (_, number) => `${number}.example`);
  const twin = strangers.find((site) => siteColour(site) === siteColour('zhihu'))!;
  const [ofTwin, ofZhihu] = distinctSiteColours([twin, 'zhihu']);
  expect(ofZhihu).toBe(siteColour('zhihu'));
  expect(ofTwin).not.toBe(ofZhihu);
});

test('two lists of one site get two colours', () => {
  expect(new Set(distinctSiteColours(['sina', 'sina'])).size).toBe(2);
});

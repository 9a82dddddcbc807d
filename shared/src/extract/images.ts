import type { Picture } from './layout';
import type { Page } from './page';
import { namesOf } from './roles';

const MAX_IMAGES = 200;

/** A lazy picture keeps its address in one of these, and a placeholder in `src`. */
const IMAGE_ATTRIBUTES = [
  'data-src',
  'data-original',
  'data-lazy-src',
  'data-lazyload',
  'data-actualsrc',
  'src',
];
const ORNAMENT = /(?<![a-z])(?:logo|icons?|avatar|emoji|qrcode|ewm|spacer|blank|loading)(?![a-z])/i;

export function imagesOf(pictures: Picture[], page: Page): string[] {
  const images = new Set<string>();
  for (const { element } of pictures) {
    const { attribs } = element;
    const address = IMAGE_ATTRIBUTES.map((name) => attribs[name]).find(Boolean) ?? '';
    const isTiny = [attribs.width, attribs.height].some((size) => size && Number(size) < 50);
    const isOrnament = ORNAMENT.test(
      `${namesOf(element)} ${address.slice(address.lastIndexOf('/'))}`,
    );
    const url = isTiny || isOrnament ? undefined : page.resolve(address);
    if (url && images.add(url).size === MAX_IMAGES) break;
  }
  return [...images];
}

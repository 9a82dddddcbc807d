import type { Element } from './element';
import type { Box, Line } from './layout';
import { namesOf } from './roles';

const HEADING = /^h[1-6]$/;
const TITLE_NAME = /tit(?:le)?(?![a-z])|title|headline|biaoti|(?<![a-z])(?:bt|h1)(?![a-z])/;
const LARGE_TYPE = /font-size: ?(?:1[89]|[2-4]\d)(?:\.\d+)?p[xt]/i;

export const MOST_FOR_DRESS = 3;

function isHeading(box?: Box): boolean {
  return box?.element !== undefined && HEADING.test(box.element.name);
}

/** The heading that a line is in, however it is wrapped. */
export function headingOf({ box }: Line): Box | undefined {
  if (isHeading(box)) return box;
  return isHeading(box.parent) ? box.parent : undefined;
}

function isNamedTitle(element?: Element): boolean {
  return element !== undefined && TITLE_NAME.test(namesOf(element));
}

function wrapsTitle(box?: Box): boolean {
  return box !== undefined && box.end - box.start <= 3 && isNamedTitle(box.element);
}

function isLarge(element?: Element): boolean {
  const style = element?.attribute('style') ?? '';
  return LARGE_TYPE.test(style.slice(0, 300)) || Number(element?.attribute('size') ?? 0) > 3;
}

/** How much a line is dressed as a headline. */
export function prominence(line: Line): number {
  const { box, holder } = line;
  const level = headingOf(line)?.element?.name;
  const byName = Number(isNamedTitle(holder) || wrapsTitle(box) || wrapsTitle(box.parent));
  if (level) return (level === 'h1' ? 2.5 : 1.2) + byName / 2;
  return isLarge(holder) || isLarge(holder?.parent) || isLarge(box.element) ? 1 : byName;
}

export function isLogo({ box }: Line): boolean {
  return [box, box.parent].some(
    (each) =>
      each?.element &&
      each.end - each.start <= 2 &&
      /logo|site-?(?:title|name)/.test(namesOf(each.element)),
  );
}

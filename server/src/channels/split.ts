import type { Item, Message } from './message';

const LONGEST_LINE = 300;

type Fits = (message: Message) => boolean;

/** One line of at most so many characters, with nothing in it that could start another. */
export function oneLine(text: string, most: number = LONGEST_LINE): string {
  const characters = Array.from(text.replace(/[\s\p{Cc}\ufffe\uffff]+/gu, ' ').trim());
  return characters.length > most ? `${characters.slice(0, most).join('')}…` : characters.join('');
}

/** Shortens an item's text until it fits alone. Its link is whole, or as a last resort left out. */
function shrink(item: Item, fitsAlone: (item: Item) => boolean): Item {
  const cutTo = (most: number): Item => ({
    ...item,
    title: oneLine(item.title, most),
    lines: item.lines.map((line) => oneLine(line, most)),
  });
  const cuts = [LONGEST_LINE, 100, 30].map(cutTo);
  const forms = [...cuts, ...cuts.map((cut) => ({ ...cut, url: null }))];
  return forms.find(fitsAlone) ?? { ...cutTo(100), url: null, lines: [] };
}

/** Splits a message between its items into as few as will fit. */
export function splitMessage(whole: Message, fits: Fits = () => true): Message[] {
  const title = oneLine(whole.title, 120);
  const withItems = (items: Item[]): Message => ({ ...whole, title, items });
  // Room is kept for the numbers of the parts.
  const hasRoom = (items: Item[]): boolean =>
    fits({ ...whole, title: `${title} (9999/9999)`, items });

  const parts: Item[][] = [];
  for (const original of whole.items) {
    const item = shrink(original, (form) => hasRoom([form]));
    const last = parts.at(-1);
    if (last && hasRoom([...last, item])) last.push(item);
    else parts.push([item]);
  }
  if (parts.length <= 1) return [withItems(parts[0] ?? [])];
  return parts.map((items, index) => ({
    ...withItems(items),
    title: `${title} (${index + 1}/${parts.length})`,
  }));
}

/** The first message, joined by as many of the same watch's later alerts as fit. */
export function gather<Waiting extends { message: Message }>(
  [first, ...later]: [Waiting, ...Waiting[]],
  fits: Fits = () => true,
): { message: Message; members: Waiting[] } {
  let { message } = first;
  const members = [first];
  const belongs = ({ kind, watch }: Message): boolean =>
    kind === 'alert' && message.kind === 'alert' && watch?.id === message.watch?.id;
  for (const next of later.filter((waiting) => belongs(waiting.message))) {
    const joined = { ...message, items: [...message.items, ...next.message.items] };
    if (!fits(joined)) break;
    message = joined;
    members.push(next);
  }
  return { message, members };
}

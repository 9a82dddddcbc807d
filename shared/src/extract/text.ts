/** On one line, with single spaces and no invisible characters. */
export function tidy(text: string): string {
  const visible = text.includes('\u200b') ? text.replaceAll('\u200b', '') : text;
  return visible.trim().replace(/\s{2,}|[^\S ]/g, ' ');
}

/** Letters and digits only, for comparing two spellings of one headline. */
export function squash(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
}

const IDEOGRAPHS = /[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]/;

export function hasIdeographs(text: string): boolean {
  return IDEOGRAPHS.test(text);
}

/** How much a text says, in Chinese characters: alphabets take about three letters for each. */
export function sizeOf(text: string): number {
  return hasIdeographs(text) ? text.length : text.length / 3;
}

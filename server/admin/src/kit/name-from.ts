/** The start of a text, short enough to name a watch or a schedule. */
export function nameFrom(text: string): string {
  return Array.from(text).slice(0, 50).join('');
}

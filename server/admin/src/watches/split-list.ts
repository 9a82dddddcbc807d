/** The entries of a list as people type one, in either language. */
export function splitList(text: string): string[] {
  const entries = text.split(/[,，、;；\n]/).map((entry) => entry.trim());
  return [...new Set(entries)].filter(Boolean);
}

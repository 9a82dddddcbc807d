/** Rewrites one line on a terminal, and keeps quiet in a pipe or a log. An empty text clears it. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY) return;
  process.stderr.cursorTo(0);
  process.stderr.write(text);
  process.stderr.clearLine(1);
}

/** The index after the object, array or string that opens at `start`, or -1 if it never closes. */
function endOfValue(text: string, start: number): number {
  let depth = 0;
  let isInString = false;
  for (let index = start; index < text.length; index++) {
    const character = text[index];
    if (character === '"') isInString = !isInString;
    else if (isInString) index += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
    if (depth === 0 && !isInString) return index + 1;
  }
  return -1;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * The JSON object, array or string that follows `marker` and any `=`, `:` or `(`, as in
 * `var data = {…};` and `callback({…})`. Nothing is evaluated, so a JavaScript literal that is not
 * JSON gives undefined. An empty marker finds the first value, whatever the callback's name.
 */
export function jsonAfter(text: string, marker: string): unknown {
  const opening = marker ? /[\s=:(]*(?=[{["])/y : /[^{[]*(?=[{[])/y;
  let from = text.indexOf(marker);
  while (from >= 0) {
    let end = from + marker.length;
    opening.lastIndex = end;
    if (opening.test(text)) {
      end = endOfValue(text, opening.lastIndex);
      if (end < 0) return undefined;
      const value = parseJson(text.slice(opening.lastIndex, end));
      if (value !== undefined) return value;
    }
    from = marker ? text.indexOf(marker, end) : -1;
  }
  return undefined;
}

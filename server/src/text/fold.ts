import hongKongVariants from 'opencc-js/dict/HKVariantsRev';
import traditionalToSimplified from 'opencc-js/dict/TSCharacters';
import taiwanVariants from 'opencc-js/dict/TWVariantsRev';

const CODE_UNITS = 0x10000;

function pairsOf(table: string): [string, string][] {
  return table.split('|').map((entry) => {
    const [from = '', to = ''] = entry.split(' ');
    return [from, to];
  });
}

function buildTable(): Uint16Array {
  const simplified = new Map(pairsOf(traditionalToSimplified));
  // Some regional variants are everyday simplified characters too (吃, 群), which stay as they are.
  const everyday = new Set(simplified.values());
  for (const [variant, standard] of [taiwanVariants, hongKongVariants].flatMap(pairsOf)) {
    if (simplified.has(variant) || everyday.has(variant)) continue;
    const folded = simplified.get(standard);
    if (folded) simplified.set(variant, folded);
  }

  const steps: ((character: string) => string)[] = [
    (character) => character.normalize('NFKC'),
    (character) => character.toLowerCase(),
    (character) => simplified.get(character) ?? character,
    // A few characters take two steps to their simplest form.
    (character) => simplified.get(character) ?? character,
  ];
  return Uint16Array.from({ length: CODE_UNITS }, (_, code) => {
    let character = String.fromCharCode(code);
    for (const step of steps) {
      const next = step(character);
      if (next.length === 1) character = next;
    }
    return character.charCodeAt(0);
  });
}

let table: Uint16Array | undefined;

/** What `fold` makes of each UTF-16 code unit. */
export function foldedCodes(): Uint16Array {
  return (table ??= buildTable());
}

/**
 * Evens out width, case and script: `ＡＩ晶片與` becomes `ai晶片与`. Each character keeps its
 * place, so an offset in the result is an offset in the original.
 */
export function fold(text: string): string {
  const codes = foldedCodes();
  const units = new Uint16Array(text.length);
  for (let index = 0; index < text.length; index++) {
    units[index] = codes[text.charCodeAt(index)] ?? 0;
  }
  return Buffer.from(units.buffer).toString('utf16le');
}

// Whole numbers in a few bytes each. Each is written as its difference from the one before, with
// the sign in the lowest bit, seven bits to a byte. Times pass 32 bits, so no shift can be used.

const BASE = 128;
const MOST_BYTES = 8;

/** Neighbours must differ by less than 2⁵². */
export function packNumbers(numbers: Float64Array): Buffer {
  const bytes = Buffer.allocUnsafe(MOST_BYTES * numbers.length);
  let size = 0;
  for (let index = 0, previous = 0; index < numbers.length; index++) {
    const number = numbers[index] ?? 0;
    let rest = number < previous ? 2 * (previous - number) - 1 : 2 * (number - previous);
    while (rest >= BASE) {
      const higher = Math.floor(rest / BASE);
      bytes[size++] = BASE + (rest - higher * BASE);
      rest = higher;
    }
    bytes[size++] = rest;
    previous = number;
  }
  return bytes.subarray(0, size);
}

export function unpackNumbers(bytes: Uint8Array, count: number): Float64Array {
  const numbers = new Float64Array(count);
  for (let index = 0, at = 0, number = 0; index < count; index++) {
    let byte = bytes[at++] ?? 0;
    const isNegative = (byte & 1) === 1;
    let half = (byte & (BASE - 1)) >> 1;
    for (let scale = BASE / 2; byte >= BASE; scale *= BASE) {
      byte = bytes[at++] ?? 0;
      half += (byte & (BASE - 1)) * scale;
    }
    number += isNegative ? -half - 1 : half;
    numbers[index] = number;
  }
  return numbers;
}

import { pipeline, type Readable, type Transform } from 'node:stream';
import { constants, createBrotliDecompress, createUnzip } from 'node:zlib';
import { refuseIfTooLarge } from '@newsvane/shared/extract/limits';
import type { Dispatcher } from 'undici';

// `fetch` would unpack by itself, but takes three times as long over a request.
const UNPACKERS = new Map<string, () => Transform>([
  ['gzip', () => createUnzip({ finishFlush: constants.Z_SYNC_FLUSH })],
  ['deflate', () => createUnzip({ finishFlush: constants.Z_SYNC_FLUSH })],
  ['br', () => createBrotliDecompress({ finishFlush: constants.BROTLI_OPERATION_FLUSH })],
]);

export const ACCEPTED_ENCODINGS = 'gzip, br';

export interface BodyLimits {
  /** Keeps this much of a longer reply, instead of failing. */
  cutAt?: number;
  /** A reply of another content type is given without its body, which is not downloaded. */
  onlyType?: RegExp;
}

export function headersOf({ headers }: Dispatcher.ResponseData): Headers {
  const pairs = Object.entries(headers).flatMap(([name, values = []]) =>
    [values].flat().map((value): [string, string] => [name, value]),
  );
  return new Headers(pairs);
}

/** Counts bytes as they are unpacked, so a compression bomb stops where a large page would. */
export async function readBody(
  body: Readable,
  headers: Headers,
  { cutAt, onlyType }: BodyLimits,
): Promise<Uint8Array> {
  const ignore = (): void => undefined;
  const type = headers.get('content-type');
  if (onlyType && type && !onlyType.test(type)) {
    body.on('error', ignore).destroy();
    return new Uint8Array();
  }
  const unpack = UNPACKERS.get(headers.get('content-encoding')?.toLowerCase() ?? '');
  const chunks: Uint8Array[] = [];
  let size = 0;
  const unpacked: AsyncIterable<Uint8Array> = unpack ? pipeline(body, unpack(), ignore) : body;
  for await (const chunk of unpacked) {
    chunks.push(chunk);
    size += chunk.length;
    if (cutAt && size >= cutAt) return Buffer.concat(chunks, cutAt);
    refuseIfTooLarge(size);
  }
  return Buffer.concat(chunks);
}

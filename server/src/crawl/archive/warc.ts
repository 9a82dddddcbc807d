import { hash, randomUUID } from 'node:crypto';
import { STATUS_CODES } from 'node:http';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { SQL } from 'drizzle-orm';
import manifest from '../../../../package.json' with { type: 'json' };
import type { Queries } from '../../db/pool';
import { fromArchived } from './copies';
import { readAfter } from './filter';
import type { StoredPage } from './tables';

// https://iipc.github.io/warc-specifications/specifications/warc-format/warc-1.1/

const compress = promisify(gzip);
const PAGES_AT_A_TIME = 50;

type Fields = Record<string, string | number | null>;

function head(firstLine: string, fields: Fields): Buffer {
  const lines = Object.entries(fields).flatMap(([name, value]) =>
    value === null ? [] : `${name}: ${value}`,
  );
  return Buffer.from([firstLine, ...lines, '', ''].join('\r\n'), 'latin1');
}

function digest(bytes: Uint8Array): string {
  return `sha256:${hash('sha256', bytes)}`;
}

/** Each record is gzipped apart, so that a reader can seek to it. */
function record(type: string, date: Date, fields: Fields, block: Buffer): Promise<Buffer> {
  const header = head('WARC/1.1', {
    'WARC-Type': type,
    'WARC-Record-ID': `<urn:uuid:${randomUUID()}>`,
    'WARC-Date': date.toISOString(),
    ...fields,
    'WARC-Block-Digest': digest(block),
    'Content-Length': block.length,
  });
  return compress(Buffer.concat([header, block, Buffer.from('\r\n\r\n')]));
}

async function responseRecord(page: StoredPage): Promise<Buffer> {
  const { bytes } = await fromArchived(page);
  const statusLine = `HTTP/1.1 ${page.status} ${STATUS_CODES[page.status] ?? 'Unknown'}`;
  const httpHead = head(statusLine, { ...page.headers, 'content-length': bytes.length });
  const fields = {
    'WARC-Target-URI': page.url,
    'WARC-IP-Address': page.ip,
    'WARC-Payload-Digest': digest(bytes),
    'Content-Type': 'application/http; msgtype=response',
  };
  return record('response', page.fetchedAt, fields, Buffer.concat([httpHead, bytes]));
}

export async function* warcOf(db: Queries, which: SQL | undefined): AsyncGenerator<Buffer> {
  const info = `software: Newsvane/${manifest.version}\r\nformat: WARC File Format 1.1\r\n`;
  const fields = { 'Content-Type': 'application/warc-fields' };
  yield record('warcinfo', new Date(), fields, Buffer.from(info));

  for (let after: number | undefined = 0; after !== undefined;) {
    const pages = await readAfter(db, which, after, PAGES_AT_A_TIME);
    for (const page of pages) yield responseRecord(page);
    after = pages.at(-1)?.id;
  }
}

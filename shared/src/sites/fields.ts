import * as z from 'zod';
import type { SiteRequest } from '../collect/fetcher';
import { parseCount } from '../values/count';
import { parseTime, SECOND } from '../values/time';

function toCount(value: unknown): number | undefined {
  const parsed = typeof value === 'string' ? parseCount(value) : value;
  return typeof parsed === 'number' && Number.isSafeInteger(parsed) && parsed >= 0
    ? parsed
    : undefined;
}

function toTime(value: unknown): Date | undefined {
  if (typeof value !== 'string' && typeof value !== 'number') return undefined;
  const text = String(value);
  if (/^\d{10}$/.test(text)) return new Date(Number(text) * SECOND);
  return /^\d{13}$/.test(text) ? new Date(Number(text)) : parseTime(text);
}

/** A figure that a reply may leave out. What cannot be read is unknown. */
export const figure = z.unknown().transform(toCount).optional();

/** The figure that a counter exists to give. */
export const requiredFigure = z.unknown().transform(toCount).pipe(z.number('expected a count'));

/** A written time, or Unix seconds or milliseconds. */
export const moment = z.unknown().transform(toTime).optional();

export const optionalText = z
  .unknown()
  .transform((value) => (typeof value === 'string' && value.trim() ? value.trim() : undefined))
  .optional();

export const headline = z.string().trim().min(1);

/** An id as text. A number past 2^53 has already lost digits, and is refused. */
export const identifier = z.union([z.string().min(1), z.int().transform(String)]);

/** A list's rows. Banners and adverts among them are dropped, but some row must fit. */
export function rows<Schema extends z.ZodType>(row: Schema): z.ZodType<z.output<Schema>[]> {
  return z.array(z.unknown()).transform((items, context) => {
    const results = items.map((item) => row.safeParse(item));
    const fitting = results.flatMap((result) => (result.success ? [result.data] : []));
    const complaint = results.at(-1)?.error?.issues[0];
    if (fitting.length === 0 && complaint) {
      const path = [items.length - 1, ...complaint.path];
      context.issues.push({ code: 'custom', input: items, path, message: complaint.message });
    }
    return fitting;
  });
}

/** A count on a page. Pages show 0 until a script fills it in, so 0 is not a reading. */
export function shownCount(text: string | undefined): number | undefined {
  const digits = text && /\d[\d,.]*\s?(?:[千万萬亿億]|[kw](?![a-z]))?/i.exec(text)?.[0];
  return (digits && parseCount(digits)) || undefined;
}

/** An address with these parameters, escaped. */
export function withQuery(address: string, query: Record<string, string | number>): string {
  const pairs = Object.entries(query).map(([name, value]) => [name, String(value)] as const);
  return `${address}?${new URLSearchParams(Object.fromEntries(pairs)).toString()}`;
}

/** The address over https, less its query. */
export function bare(address: URL): string {
  return `https://${address.hostname}${address.pathname}`;
}

/** The address less its query, for a site that may not serve https on every host. */
export function asLinked(address: URL): string {
  return `${address.protocol}//${address.hostname}${address.pathname}`;
}

export function jsonPost(
  url: string,
  body: unknown,
  headers?: Record<string, string>,
): SiteRequest {
  return {
    url,
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  };
}

export function hostsUnder(domain: string, labels: string): string[] {
  return labels.split(' ').map((label) => `${label}.${domain}`);
}

import { BEIJING_OFFSET } from '@newsvane/shared/values/time';
import iconv from 'iconv-lite';

export interface PortalRequest {
  url: URL;
  method: string;
  cookie?: string;
  referer?: string;
  body?: string;
}

export interface PortalResponse {
  status: number;
  headers: Record<string, string>;
  bytes: Uint8Array;
}

/** The text in the charset that `contentType` names, else in `encoding`. */
export function reply(text: string, contentType: string, encoding = 'utf-8'): PortalResponse {
  const charset = /charset=(.+)/.exec(contentType)?.[1] ?? encoding;
  const headers = { 'content-type': contentType, 'cache-control': 'no-store' };
  return { status: 200, headers, bytes: iconv.encode(text, charset) };
}

export function html(text: string): PortalResponse {
  return reply(text, 'text/html; charset=utf-8');
}

export function json(value: unknown): PortalResponse {
  return reply(JSON.stringify(value), 'application/json');
}

export function script(text: string, charset = 'utf-8'): PortalResponse {
  return reply(text, `application/javascript; charset=${charset}`);
}

export function status(code: number, headers: Record<string, string> = {}): PortalResponse {
  return { status: code, headers, bytes: new Uint8Array() };
}

export function redirect(location: string): PortalResponse {
  return status(302, { location });
}

/** A 403 unless the request was made from a page of `domain`. */
export function refuseStrangers(
  request: PortalRequest,
  domain: string,
): PortalResponse | undefined {
  const host = request.referer ? new URL(request.referer).hostname : '';
  return `.${host}`.endsWith(`.${domain}`) ? undefined : status(403);
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** JSON that cannot end the script that it stands in. */
export function inlineJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

/** `2026-01-05 08:30:00` */
export function beijingTime(time: Date): string {
  return new Date(time.getTime() + BEIJING_OFFSET).toISOString().slice(0, 19).replace('T', ' ');
}

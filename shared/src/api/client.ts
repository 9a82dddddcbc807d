import type { Endpoint, ReplyOf, RequestOf } from './endpoint';
import { Problem, problemDocument } from './problem';

export interface ClientOptions {
  /** The server's address, without a closing slash; empty for the page's own. */
  baseUrl: string;
  token?: string;
  fetch?: (url: string, options: RequestInit) => Promise<Response>;
}

/** Calls an endpoint. Throws a `Problem` when refused, and fetch's own error when unreachable. */
export type ApiClient = <E extends Endpoint>(
  endpoint: E,
  request: RequestOf<E>,
  options?: { signal?: AbortSignal },
) => Promise<ReplyOf<E>>;

type Scalar = string | number | boolean;

interface RequestParts {
  params?: Record<string, Scalar>;
  query?: Record<string, Scalar | Scalar[] | undefined>;
  body?: unknown;
}

/** The path and query of a request, also for a link to a download. */
export function pathOf<E extends Endpoint>(endpoint: E, request: RequestOf<E>): string {
  const { params = {}, query = {} } = request as RequestParts;
  const path = endpoint.path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(String(params[name])),
  );
  const pairs = Object.entries(query).flatMap(([name, values]) =>
    [values ?? []].flat().map((value): [string, string] => [name, String(value)]),
  );
  return pairs.length > 0 ? `${path}?${new URLSearchParams(pairs).toString()}` : path;
}

/** The `Problem` in a refusal. A proxy in front of the server may answer with something else. */
export async function problemOf(response: Response): Promise<Problem> {
  const { data } = problemDocument.safeParse(await response.json().catch(() => undefined));
  return new Problem(response.status, data?.detail ?? `HTTP ${response.status}`, data?.code);
}

export function createClient({ baseUrl, token, fetch: send = fetch }: ClientOptions): ApiClient {
  return async (endpoint, request, options) => {
    const { body } = request as RequestParts;
    const headers = new Headers();
    if (token) headers.set('Authorization', `Bearer ${token}`);
    if (body !== undefined) headers.set('Content-Type', 'application/json');

    const response = await send(baseUrl + pathOf(endpoint, request), {
      method: endpoint.method,
      headers,
      body: JSON.stringify(body),
      // An extension's fetch would otherwise add the admin's session, and so name its user.
      credentials: baseUrl ? 'omit' : 'same-origin',
      signal: options?.signal,
    });
    if (!response.ok) throw await problemOf(response);
    return endpoint.reply?.parse(await response.json()) as ReplyOf<typeof endpoint>;
  };
}

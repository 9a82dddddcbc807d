import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface RelayedRequest {
  path: string;
  cookie?: string;
  body: string;
}

/** Stands between a browser and the real server, to see what passes and to break the line. */
export interface Relay {
  url: string;
  /** When `mute`, the server acts on a request but its reply never arrives. */
  line: 'up' | 'down' | 'mute';
  /** What reached the server. */
  requests: RelayedRequest[];
  /** Replies to give once in the server's place, by path. */
  forged: Map<string, unknown>;
  /** Replace the browser's own, as if it ran another version. */
  headers: http.IncomingHttpHeaders;
  /** The same for the server. */
  replyHeaders: http.IncomingHttpHeaders;
  close: () => void;
}

export async function startRelay(serverUrl: string): Promise<Relay> {
  async function pass(request: http.IncomingMessage, response: http.ServerResponse): Promise<void> {
    const { url: path = '/', method } = request;
    const headers = { ...request.headers, ...relay.headers };
    const { line } = relay;
    if (line === 'down') return void response.destroy();
    const body = await text(request);

    const forged = relay.forged.get(path);
    if (relay.forged.delete(path)) return void response.end(JSON.stringify(forged));

    const onward = http.request(serverUrl + path, { method, headers, agent: false }).end(body);
    const [reply] = (await once(onward, 'response')) as [http.IncomingMessage];
    relay.requests.push({ path, cookie: headers.cookie, body });
    Object.assign(reply.headers, relay.replyHeaders);
    if (line === 'mute') reply.resume();
    else reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers));
  }

  const listener = http.createServer((request, response) => {
    pass(request, response).catch(() => response.destroy());
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const relay: Relay = {
    url: `http://127.0.0.1:${(listener.address() as AddressInfo).port}`,
    line: 'up',
    requests: [],
    forged: new Map(),
    headers: {},
    replyHeaders: {},
    close: () => listener.close().closeAllConnections(),
  };
  return relay;
}

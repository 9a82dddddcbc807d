import { once } from 'node:events';
import { createServer, type RequestListener, type ServerResponse } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** Within the time that service managers usually allow before they kill. */
const DRAIN_MS = 8000;
const POLL_MS = 20;
/** Longer than a proxy keeps an idle connection, so that it never reuses one that is closing. */
const KEEP_ALIVE_MS = 125_000;

/** "Every address" is none that a browser will open. */
const LOOPBACK_OF: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

export interface Listener {
  url: string;
  /** Takes no more connections, and lets the requests under way finish. */
  close: () => Promise<void>;
}

export async function listen(app: RequestListener, host: string, port: number): Promise<Listener> {
  const underWay = new Set<ServerResponse>();
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    underWay.add(response.on('close', () => underWay.delete(response)));
    if (!server.listening) response.setHeader('Connection', 'close');
    app(request, response);
  });
  await once(server.listen(port, host), 'listening');
  const name = LOOPBACK_OF[host] ?? host;

  return {
    url: `http://${isIPv6(name) ? `[${name}]` : name}:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close();
      const deadline = Date.now() + DRAIN_MS;
      while (underWay.size > 0 && Date.now() < deadline) await sleep(POLL_MS);
      server.closeAllConnections();
    },
  };
}

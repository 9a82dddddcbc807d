import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import http from 'node:http';
import https from 'node:https';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Duplex } from 'node:stream';
import { text } from 'node:stream/consumers';
import { answer } from './answer';
import { isStandIn, makeCertificate } from './certificate';
import type { PortalRequest } from './http';
import type { World } from './world';

export interface RunningPortals {
  port: number;
  /** The address of the HTTP proxy. */
  url: string;
  /** For `NODE_EXTRA_CA_CERTS`. */
  certificateFile: string;
  /** Every request to a stand-in host, with the status that it got. */
  requests: (PortalRequest & { status: number })[];
  close(): Promise<void>;
}

/** Serves `world` under the real host names, as a proxy on loopback that never dials out. */
export async function startPortals(
  world: World,
  now: () => Date = () => new Date(),
): Promise<RunningPortals> {
  const requests: RunningPortals['requests'] = [];

  async function serve(
    incoming: http.IncomingMessage,
    outgoing: http.ServerResponse,
  ): Promise<void> {
    const { method = 'GET', headers, socket } = incoming;
    const scheme = 'encrypted' in socket ? 'https' : 'http';
    const url = new URL(incoming.url ?? '/', `${scheme}://${headers.host}`);
    if (!isStandIn(url.hostname)) return void outgoing.writeHead(403).end();
    const { cookie, referer } = headers;
    const request = { url, method, cookie, referer, body: await text(incoming) };
    const response = answer(request, world, now());
    requests.push({ ...request, status: response.status });
    outgoing.writeHead(response.status, response.headers).end(response.bytes);
  }
  const listener: http.RequestListener = (incoming, outgoing) => {
    serve(incoming, outgoing).catch((error: unknown) => outgoing.writeHead(500).end(String(error)));
  };

  const certificate = await makeCertificate();
  const secure = https.createServer(certificate, listener);
  const plain = http.createServer(listener);
  const proxy = http.createServer(listener);
  const tunnels = new Set<Duplex>();
  proxy.on('connect', ({ url = '' }: http.IncomingMessage, socket: Duplex) => {
    const [host = '', port] = url.split(':');
    tunnels.add(socket);
    socket.on('error', () => socket.destroy()).on('close', () => tunnels.delete(socket));
    if (!isStandIn(host)) return void socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    socket.write('HTTP/1.1 200 Connection Established\r\n\r\n');
    (port === '80' ? plain : secure).emit('connection', socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  const folder = await mkdtemp(path.join(tmpdir(), 'newsvane-portals-'));
  const certificateFile = path.join(folder, 'certificate.pem');
  await writeFile(certificateFile, certificate.cert);

  const { port } = proxy.address() as AddressInfo;
  return {
    port,
    url: `http://127.0.0.1:${port}`,
    certificateFile,
    requests,
    async close() {
      for (const tunnel of tunnels) tunnel.destroy();
      proxy.close().closeAllConnections();
      await Promise.all([once(proxy, 'close'), rm(folder, { recursive: true })]);
    },
  };
}

import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** `gone` hangs up on everyone. `silent` passes nothing on and closes nothing, as a cut cable. */
export type Link = 'up' | 'gone' | 'silent';

export interface Relay {
  url: string;
  set: (link: Link) => void;
}

/** Stands between a server and the tests' database, which other tests go on using. */
export async function startRelay(databaseUrl: string): Promise<Relay> {
  const url = new URL(databaseUrl);
  const path = url.searchParams.get('socketPath');
  const target = path ? { path } : { host: url.hostname, port: Number(url.port || 3306) };
  const sockets = new Set<Socket>();
  let link: Link = 'up';

  function track(socket: Socket): Socket {
    sockets.add(socket);
    return socket.on('error', () => socket.destroy()).on('close', () => sockets.delete(socket));
  }

  const listener = createServer({ noDelay: true }, (client) => {
    track(client);
    if (link === 'gone') client.destroy();
    if (link === 'up') client.pipe(track(connect(target))).pipe(client);
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');

  function set(next: Link): void {
    link = next;
    for (const socket of sockets) {
      if (link === 'silent') socket.unpipe();
      else socket.destroy();
    }
  }
  onTestFinished(() => {
    set('gone');
    listener.close();
  });

  url.searchParams.delete('socketPath');
  url.host = `127.0.0.1:${(listener.address() as AddressInfo).port}`;
  return { url: url.href, set };
}

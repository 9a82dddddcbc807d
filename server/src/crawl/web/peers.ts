import { subscribe } from 'node:diagnostics_channel';
import type { DiagnosticsChannel } from 'undici';

interface Peer {
  ip?: string;
}

const watched = new Map<string, Peer>();

// A reply does not name its socket. This channel is where undici tells which one a request took.
subscribe('undici:client:sendHeaders', (message) => {
  const { request, socket } = message as DiagnosticsChannel.ClientSendHeadersMessage;
  const peer = watched.get(`${String(request.origin)}${request.path}`);
  if (peer) peer.ip = socket.remoteAddress;
});

/** Runs `send`, and also gives the IP address to which it sent its request for `url`. */
export async function withPeer<T>(url: URL, send: () => Promise<T>): Promise<[T, Peer]> {
  const key = url.origin + url.pathname + url.search;
  const peer = watched.get(key) ?? {};
  watched.set(key, peer);
  try {
    return [await send(), peer];
  } finally {
    watched.delete(key);
  }
}

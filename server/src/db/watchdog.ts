import type { Socket } from 'node:net';
import { createConnection, type Pool, type PoolOptions } from 'mysql2/promise';
import { codeOf } from './errors';
import { socketOf } from './pool';

const PROBE_EVERY_MS = 5000;
const PROBE_PATIENCE_MS = 4500;
/** One unanswered probe may only mean that this process was busy. */
const SILENT_PROBES = 3;

async function isSilent(address: PoolOptions): Promise<boolean> {
  try {
    await (await createConnection({ ...address, connectTimeout: PROBE_PATIENCE_MS })).end();
    return false;
  } catch (error) {
    return ['ETIMEDOUT', 'EHOSTUNREACH', 'ENETUNREACH'].includes(codeOf(error) ?? '');
  }
}

/**
 * A database that freezes or drops off the network closes nothing, and statements would wait for
 * it without end. A limit on each would end the slow ones too, so this fails them all once the
 * database stops answering even a new connection. Returns how to stop watching.
 */
export function cutOffWhenSilent(pool: Pool, address: PoolOptions): () => void {
  const sockets = new Set<Socket>();
  pool.pool.on('connection', (connection) => {
    const socket = socketOf(connection);
    sockets.add(socket.on('close', () => sockets.delete(socket)));
  });

  let silentProbes = 0;
  async function probe(): Promise<void> {
    silentProbes = (await isSilent(address)) ? silentProbes + 1 : 0;
    if (silentProbes < SILENT_PROBES) return;
    for (const socket of sockets) {
      socket.destroy(Object.assign(new Error('The database is silent.'), { code: 'ETIMEDOUT' }));
    }
  }
  const timer = setInterval(() => void probe(), PROBE_EVERY_MS).unref();
  return () => clearInterval(timer);
}

import { CollectError } from '@newsvane/shared/collect/fetcher';
import { MINUTE, SECOND } from '@newsvane/shared/values/time';
import { Agent, ProxyAgent, type Dispatcher } from 'undici';
import { codeOf } from '../../db/errors';
import type { AddressGuard } from './private-addresses';

const CONNECT_MS = 8 * SECOND;
const REST_MS = MINUTE;

/** Through a proxy, the only connection that we make is to the proxy, so these speak of it. */
const NO_CONNECTION = new Set([
  'ECONNREFUSED',
  'EHOSTUNREACH',
  'ENETUNREACH',
  'ENOTFOUND',
  'EAI_AGAIN',
  'ETIMEDOUT',
  'UND_ERR_CONNECT_TIMEOUT',
]);

/** The ways out to the web. */
export interface Exits {
  use<T>(send: (dispatcher: Dispatcher) => Promise<T>): Promise<T>;
  close(): Promise<unknown>;
}

export function directExit(guard: AddressGuard): Exits {
  const agent = new Agent({ connect: { lookup: guard.lookup, timeout: CONNECT_MS } });
  return { use: (send) => send(agent), close: () => agent.destroy() };
}

function isProxyDead(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const wantsPassword = /^Proxy .*\(407\)/.test(error.message);
  return wantsPassword || NO_CONNECTION.has(codeOf(error) ?? '') || isProxyDead(error.cause);
}

/** Proxies take turns, and a dead one rests. With none alive a request fails: it never goes direct. */
export function proxyExits(addresses: readonly string[]): Exits {
  const proxies = addresses.map((uri) => ({
    // Many proxies tunnel to port 443 only, so plain HTTP is not tunnelled.
    agent: new ProxyAgent({ uri, proxyTunnel: false, proxyTls: { timeout: CONNECT_MS } }),
    restsUntil: 0,
    lastTurn: 0,
  }));
  let turns = 0;

  return {
    async use(send) {
      const awake = proxies.filter(({ restsUntil }) => restsUntil <= Date.now());
      const inTurn = (awake.length > 0 ? awake : proxies).toSorted(
        (a, b) => a.lastTurn - b.lastTurn,
      );
      for (const proxy of inTurn) {
        proxy.lastTurn = ++turns;
        try {
          return await send(proxy.agent);
        } catch (error) {
          if (!isProxyDead(error)) throw error;
          proxy.restsUntil = Date.now() + REST_MS;
        }
      }
      throw new CollectError('network', 'No proxy in NEWSVANE_PROXIES can be used.');
    },
    close: () => Promise.all(proxies.map(({ agent }) => agent.destroy())),
  };
}

import { lookup, promises as dns } from 'node:dns';
import type { LookupFunction } from 'node:net';
import { CollectError } from '@newsvane/shared/collect/fetcher';
import { siteOfHost } from '@newsvane/shared/sites/registry';
import ipaddr from 'ipaddr.js';

type Range = ReturnType<typeof ipaddr.parseCIDR>;

/** All of IPv6 that is routed on the internet. The rest holds old forms such as `::127.0.0.1`. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
const LOOPBACK = '127.0.0.1';
/** Names that mean something only inside a network. */
const INTERNAL_NAME = /^[^.]+$|\.(?:local|localdomain|internal|lan|home\.arpa)$/;
/** Reserved by RFC 2606, so that nobody can point them anywhere. */
const NOBODYS_NAME = /(?:^|\.)(?:example(?:\.(?:com|net|org))?|invalid)$/;

/** A name's addresses, or none if it cannot be looked up. */
async function addressesOf(name: string): Promise<string[]> {
  const found = await dns.lookup(name, { all: true }).catch(() => []);
  return found.map(({ address }) => address);
}

function bareName({ hostname }: URL): string {
  return hostname.replace(/^\[|\]$|\.$/g, '');
}

function parseRange(text: string): Range {
  if (ipaddr.isValidCIDR(text)) return ipaddr.parseCIDR(text);
  if (!ipaddr.isValid(text)) {
    throw new Error(`NEWSVANE_ALLOW_PRIVATE: "${text}" is not an address or a range (10.0.0.0/8).`);
  }
  const address = ipaddr.process(text);
  return [address, address.kind() === 'ipv4' ? 32 : 128];
}

function refusal(what: string): CollectError {
  const remedy = 'List it in NEWSVANE_ALLOW_PRIVATE to allow that.';
  return new CollectError('refused', `${what} is a private address. ${remedy}`);
}

/** Keeps the server's requests from the networks around it. */
export class AddressGuard {
  private readonly allowed: Range[];

  constructor(allowPrivate: readonly string[]) {
    this.allowed = allowPrivate.map(parseRange);
  }

  permits(ip: string): boolean {
    const address = ipaddr.process(ip);
    const isIn = (range: Range): boolean =>
      range[0].kind() === address.kind() && address.match(range);
    const isPublic =
      address.range() === 'unicast' && (address.kind() === 'ipv4' || isIn(GLOBAL_IPV6));
    return isPublic || this.allowed.some(isIn);
  }

  /** Throws for a host that is private by its very name, which is never looked up. */
  checkName(url: URL): void {
    const name = bareName(url);
    const ip = /(?:^|\.)localhost$/.test(name) ? LOOPBACK : name;
    if (ipaddr.isValid(ip) && !this.permits(ip)) throw refusal(name);
  }

  /**
   * A proxy looks names up out of our sight, so they are first looked up here. The packaged sites
   * are known to be public, and a proxy may be there because our own resolver lies about them.
   */
  async checkForProxy(url: URL, resolve: typeof addressesOf = addressesOf): Promise<void> {
    const name = bareName(url);
    if (ipaddr.isValid(name) || siteOfHost(name) || NOBODYS_NAME.test(name)) return;
    const found = await resolve(name);
    const barred = found.find((ip) => !this.permits(ip));
    if (barred) throw refusal(`${name} (${barred})`);
    if (found.length === 0 && INTERNAL_NAME.test(name)) throw refusal(name);
  }

  /** For a socket, so that the addresses that are checked are the ones that it connects to. */
  readonly lookup: LookupFunction = (hostname, options, done) => {
    lookup(hostname, { ...options, all: true }, (error, found) => {
      if (error) return done(error, '');
      const permitted = found.filter(({ address }) => this.permits(address));
      const [first] = permitted;
      if (!first) return done(refusal(`${hostname} (${found[0]?.address})`), '');
      return options.all ? done(null, permitted) : done(null, first.address, first.family);
    });
  };
}

import { setTimeout as sleep } from 'node:timers/promises';
import { getStatus } from '@newsvane/shared/api/articles';
import { createClient, type ApiClient } from '@newsvane/shared/api/client';
import { timed } from './measure';

const POLL_MS = 40;

/** A server on loopback: ours, or a peer. */
export class Api {
  readonly call: ApiClient;

  constructor(
    readonly url: string,
    readonly token: string,
  ) {
    this.call = createClient({ baseUrl: url, token });
  }

  /** The text of the reply to a GET, or with a body to a POST. */
  async send(path: string, body?: object): Promise<string> {
    const response = await fetch(this.url + path, {
      method: body ? 'POST' : 'GET',
      headers: { Authorization: `Bearer ${this.token}`, 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
    const reply = await response.text();
    if (!response.ok) throw new Error(`${path}: ${reply}`);
    return reply;
  }

  /** In milliseconds, until the last byte. */
  async time(path: string, body?: object): Promise<number> {
    return 1000 * (await timed(() => this.send(path, body))).seconds;
  }

  async untilAnalysed(): Promise<void> {
    while ((await this.call(getStatus, {})).pending > 0) await sleep(POLL_MS);
  }
}

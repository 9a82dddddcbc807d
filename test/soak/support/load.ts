import { setTimeout as sleep } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import { inventEvent, type NewsEvent } from './news';
import { patiently } from './scale';

const SENDERS = 3;
const RETRY_MS = 200;

export interface LoadOptions {
  /** Each request goes to any of these servers. */
  urls: string[];
  token: string;
  /** A sender's rest between two events. */
  restMs?: number;
  timeOf?: (event: number) => number;
}

/** Collectors that send until they are answered, and never again what was acknowledged. */
export class Load {
  readonly acknowledged: NewsEvent[] = [];
  /** Replies of 503 that said when to try again. */
  outages = 0;
  unanswered = 0;
  /** Any other reply. */
  readonly surprises: string[] = [];
  private begun = 0;
  private state: 'running' | 'finishing' | 'abandoned' = 'running';
  private readonly senders: Promise<unknown>;

  constructor(private readonly options: LoadOptions) {
    this.senders = Promise.all(Array.from({ length: SENDERS }, () => this.keepSending()));
    onTestFinished(() => void (this.state = 'abandoned'));
  }

  async untilProgress(events: number = SENDERS + 1): Promise<void> {
    const wanted = this.acknowledged.length + events;
    await vi.waitUntil(() => this.acknowledged.length >= wanted, patiently);
  }

  /** Resolves once all that was begun is acknowledged. */
  async finish(): Promise<void> {
    this.state = 'finishing';
    await this.senders;
  }

  private async keepSending(): Promise<void> {
    const { restMs = 400, timeOf = () => Date.now() - 5000 } = this.options;
    while (this.state === 'running') {
      const number = this.begun++;
      const event = inventEvent(number, timeOf(number));
      await this.deliver('articles', { articles: event.articles });
      await this.deliver('readings', { readings: event.readings });
      this.acknowledged.push(event);
      await sleep(Math.random() * 2 * restMs);
    }
  }

  private async deliver(path: string, body: object): Promise<void> {
    while (this.state !== 'abandoned' && !(await this.send(path, body))) await sleep(RETRY_MS);
  }

  private async send(path: string, body: object): Promise<boolean> {
    const { urls, token } = this.options;
    const url = urls[Math.floor(Math.random() * urls.length)];
    try {
      const response = await fetch(`${url}/api/v1/${path}`, {
        method: 'POST',
        headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
        body: JSON.stringify(body),
      });
      const text = await response.text();
      if (response.status === 503 && response.headers.has('Retry-After')) this.outages++;
      else if (text !== '{"rejected":[]}') this.surprises.push(`${response.status} ${text}`);
      return response.status < 500;
    } catch {
      this.unanswered++;
      return false;
    }
  }
}

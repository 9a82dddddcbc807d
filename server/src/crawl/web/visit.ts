import type { TaskFailure } from '@newsvane/shared/api/tasks';
import { CollectError, type SiteRequest } from '@newsvane/shared/collect/fetcher';
import { isAmong } from '../../db/bulk';
import { pause } from '../../pause';
import { BEGIN_WITHIN_MS, END_WITHIN_MS, type Batch } from '../queue/lease';
import { judgeHost, type Standing } from '../queue/policy';
import type { Release } from '../queue/settle';
import { tasks } from '../queue/tables';
import type { SendOptions, WebResponse } from './client';
import { followRedirects } from './redirects';
import { ROBOTS_BYTES } from './robots';
import type { Web } from './web';

/** A timer may fire a little before the clock shows its time. */
const TIMER_SLACK_MS = 50;

export interface FetchOptions extends Pick<SendOptions, 'onlyType'> {
  /** A redirect that this turns down is given as the reply. */
  follows?: (target: string) => boolean;
}

/** The server's stay on a leased host. It keeps the pace, obeys robots.txt, and knows when to go. */
export class Visit {
  /** What the host's robots.txt asks for, once that has been read. */
  private crawlDelayMs: number | undefined;
  private readonly replies: (TaskFailure | undefined)[] = [];
  private readonly ended = new Set<number>();
  private standing: Standing;
  private lastRequestAt = 0;
  private beginBy = Date.now() + BEGIN_WITHIN_MS;
  private readonly endBy = Date.now() + END_WITHIN_MS;
  private wasCutShort = false;

  constructor(
    private readonly web: Web,
    private readonly batch: Batch,
    private readonly signal: AbortSignal,
  ) {
    this.standing = { strikes: batch.strikes };
  }

  /** The earliest time for the host's next request. */
  get freeAt(): number {
    return this.lastRequestAt + Math.max(this.batch.delayMs, this.crawlDelayMs ?? 0);
  }

  /** The batch has run out of time. What fails from now on is not at fault, and goes back. */
  get isOvertime(): boolean {
    return this.wasCutShort || Date.now() >= this.deadline - TIMER_SLACK_MS;
  }

  /** The first task to end may take as long as it needs, or a long one would never be done. */
  private get deadline(): number {
    return this.ended.size > 0 ? this.endBy : Infinity;
  }

  /** Waits until another task may begin. False when the rest must go back to the queue. */
  async mayBegin(): Promise<boolean> {
    const isOver = (): boolean =>
      this.signal.aborted ||
      this.standing.pause !== undefined ||
      Math.max(this.freeAt, Date.now()) > this.beginBy;
    if (!isOver()) await this.waitUntil(this.freeAt);
    return !isOver();
  }

  /** Lets the tasks under way end, and begins no more. */
  leave(): void {
    this.beginBy = 0;
  }

  /** Call it as soon as a reply is known, so that a host that says stop is not asked again. */
  noteReply(failure?: TaskFailure): void {
    this.replies.push(failure);
    this.standing = judgeHost(this.standing, failure);
  }

  noteEnd(task: { id: number }): void {
    this.ended.add(task.id);
  }

  /** How to end the lease. The tasks that have not ended go back to the queue. */
  toRelease(): Release {
    const { leaseId, host, tasks: leased } = this.batch;
    const unbegunIds = leased.map(({ id }) => id).filter((id) => !this.ended.has(id));
    return {
      leaseId,
      host,
      freeAt: new Date(this.freeAt),
      crawlDelayMs: this.crawlDelayMs,
      failures: this.replies,
      unbegun: isAmong(tasks.id, unbegunIds),
    };
  }

  /** Throws unless robots.txt allows this address. */
  async admit(address: string): Promise<void> {
    const { origin, host } = new URL(address);
    const rules = await this.web.robots.rulesOf(origin, (request) =>
      this.send(request, { cutAt: ROBOTS_BYTES }),
    );
    if (host === this.batch.host) this.crawlDelayMs = rules.crawlDelayMs;
    if (!rules.allows(address)) {
      throw new CollectError('robots', `The robots.txt of ${host} bars this address.`);
    }
  }

  /** Fetches an address that has been admitted. Its turn is taken before this returns. */
  fetch(first: SiteRequest, { follows, onlyType }: FetchOptions = {}): Promise<WebResponse> {
    const send = async (request: SiteRequest): Promise<WebResponse> => {
      if (request !== first) await this.admit(request.url);
      return this.send(request, { onlyType });
    };
    return followRedirects(first, send, follows);
  }

  private async send(request: SiteRequest, options: SendOptions): Promise<WebResponse> {
    const { signal, deadline } = this;
    const turn = Math.max(this.freeAt, Date.now());
    if (turn >= deadline - TIMER_SLACK_MS) {
      this.wasCutShort = true;
      throw new CollectError('timeout', 'The batch has run out of time.');
    }
    this.lastRequestAt = turn;
    await this.waitUntil(turn);
    return this.web.client.send(request, { ...options, signal, deadline });
  }

  private async waitUntil(time: number): Promise<void> {
    if (time > Date.now()) await pause(time - Date.now(), this.signal);
  }
}

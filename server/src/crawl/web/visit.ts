import type { TaskFailure } from '@newsvane/shared/api/tasks';
import { CollectError, type SiteRequest } from '@newsvane/shared/collect/fetcher';
import { LeaseClock } from '@newsvane/shared/collect/lease-clock';
import { isAmong } from '../../db/bulk';
import { pause } from '../../pause';
import type { Batch } from '../queue/lease';
import { judgeHost, type Standing } from '../queue/policy';
import type { Release } from '../queue/settle';
import { tasks } from '../queue/tables';
import type { SendOptions, WebResponse } from './client';
import { followRedirects } from './redirects';
import { ROBOTS_BYTES } from './robots';
import type { Web } from './web';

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
  private readonly clock = new LeaseClock();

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

  get isOvertime(): boolean {
    return this.clock.isOvertime;
  }

  /** Waits until another task may begin. False when the rest must go back to the queue. */
  async mayBegin(): Promise<boolean> {
    const isOver = (): boolean =>
      this.signal.aborted ||
      this.standing.pause !== undefined ||
      !this.clock.mayBeginAt(Math.max(this.freeAt, Date.now()));
    if (!isOver()) await this.waitUntil(this.freeAt);
    return !isOver();
  }

  /** Lets the tasks under way end, and begins no more. */
  leave(): void {
    this.clock.beginNoMore();
  }

  /** Call it as soon as a reply is known, so that a host that says stop is not asked again. */
  noteReply(failure?: TaskFailure): void {
    this.replies.push(failure);
    this.standing = judgeHost(this.standing, failure);
  }

  noteEnd(task: { id: number }): void {
    this.ended.add(task.id);
    this.clock.noteEnd();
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
    const { signal, clock } = this;
    const turn = Math.max(this.freeAt, Date.now());
    clock.checkRequestAt(turn);
    this.lastRequestAt = turn;
    await this.waitUntil(turn);
    return this.web.client.send(request, { ...options, signal, deadline: clock.deadline });
  }

  private async waitUntil(time: number): Promise<void> {
    if (time > Date.now()) await pause(time - Date.now(), this.signal);
  }
}

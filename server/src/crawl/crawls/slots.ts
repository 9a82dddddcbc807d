/**
 * A crawl's requests under way. Each host gets an equal share of them, so that a slow one cannot
 * come to hold them all.
 */
export class Slots {
  private readonly heldBy = new Map<string, number>();
  private held = 0;
  private waiters: (() => void)[] = [];

  constructor(
    private readonly size: number,
    private readonly countHosts: () => number,
  ) {}

  /** Waits for a slot, and returns the function that frees it. */
  async take(host: string): Promise<() => void> {
    while (!this.hasRoomFor(host)) await new Promise<void>((wake) => this.waiters.push(wake));
    this.change(host, 1);
    return () => {
      this.change(host, -1);
      const { waiters } = this;
      this.waiters = [];
      for (const wake of waiters) wake();
    };
  }

  private hasRoomFor(host: string): boolean {
    // Another host may be between two batches just now, and must find room when it is back.
    const sharers = Math.max(this.countHosts(), Math.min(this.heldBy.size, 2));
    const share = Math.max(1, Math.floor(this.size / sharers));
    return this.held < this.size && (this.heldBy.get(host) ?? 0) < share;
  }

  private change(host: string, by: number): void {
    this.held += by;
    this.heldBy.set(host, (this.heldBy.get(host) ?? 0) + by);
  }
}

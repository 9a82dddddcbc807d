const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

type Cleanup = () => void | Promise<void>;

const cleanups = new Set<Cleanup>();
let isAwaited = false;
let isInterrupted = false;

function interrupt(signal: NodeJS.Signals): void {
  // Under npm one Ctrl-C arrives twice: from the terminal, and passed on.
  if (isAwaited || isInterrupted) return;
  isInterrupted = true;
  void Promise.allSettled([...cleanups].map(async (cleanup) => cleanup())).then(() => {
    process.removeAllListeners(signal).kill(process.pid, signal);
  });
}

/** Holds back the end of this process by Ctrl-C until `cleanup` is done. Returns how to cancel that. */
export function beforeInterrupt(cleanup: Cleanup): () => void {
  if (cleanups.size === 0) for (const signal of SIGNALS) process.on(signal, interrupt);
  cleanups.add(cleanup);
  return () => {
    cleanups.delete(cleanup);
    if (cleanups.size === 0) for (const signal of SIGNALS) process.off(signal, interrupt);
  };
}

/** Resolves at Ctrl-C, which then no longer ends the process: the caller stops in its own time. */
export function untilInterrupted(): Promise<void> {
  isAwaited = true;
  return new Promise((resolve) => {
    for (const signal of SIGNALS) process.on(signal, () => resolve());
  });
}

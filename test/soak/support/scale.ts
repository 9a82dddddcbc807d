export const isFull = process.env.NEWSVANE_SOAK === 'full';

/** For `vi.waitFor` and the like. A busy machine must not fail a scenario. */
export const patiently = { timeout: isFull ? 300_000 : 80_000, interval: 100 };

/** Prints what a full run measured. */
export function report(scenario: string, figures: object): void {
  if (isFull) console.log(scenario, JSON.stringify(figures));
}

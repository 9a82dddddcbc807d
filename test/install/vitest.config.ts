import { defineConfig } from 'vitest/config';

process.env.NEWSVANE_COLLECT = 'off';

/** What users and stores are given. These fetch packages from npm, so `npm test` leaves them out. */
export default defineConfig({
  test: {
    include: ['test/install/*.check.ts'],
    globalSetup: ['test/support/build-all.ts'],
    fileParallelism: false,
    reporters: 'verbose',
    testTimeout: 15 * 60_000,
    hookTimeout: 15 * 60_000,
  },
});

import { defineConfig } from 'vitest/config';

process.env.NEWSVANE_COLLECT = 'off';

/** The scenarios of `npm test` at their full length, and those that have no short form. */
export default defineConfig({
  test: {
    include: ['test/soak/*.db.test.ts', 'test/soak/*.soak.ts'],
    globalSetup: ['test/support/build-server.ts', 'test/support/mysql.ts'],
    env: { NEWSVANE_SOAK: 'full' },
    reporters: 'verbose',
    testTimeout: 45 * 60_000,
    hookTimeout: 5 * 60_000,
  },
});

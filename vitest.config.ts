import { defineConfig } from 'vitest/config';

// No server that a test starts may reach for a real site. Those that collect name their stand-ins.
process.env.NEWSVANE_COLLECT = 'off';

export default defineConfig({
  test: {
    // Most tests wait on a database or a browser, so more workers than cores still pay.
    maxWorkers: 3,
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{shared,server,extension,test}/**/*.test.ts'],
          exclude: ['**/node_modules/**', '**/*.db.test.ts', 'test/e2e/**'],
          setupFiles: ['test/support/seed.ts'],
          testTimeout: 30_000,
        },
      },
      {
        test: {
          name: 'db',
          include: ['{server/src,test}/**/*.db.test.ts'],
          globalSetup: ['test/support/build-server.ts', 'test/support/mysql.ts'],
          setupFiles: ['test/support/seed.ts'],
          testTimeout: 90_000,
          hookTimeout: 90_000,
        },
      },
      {
        test: {
          name: 'e2e',
          include: ['test/e2e/**/*.test.ts'],
          globalSetup: ['test/support/build-all.ts', 'test/support/mysql.ts'],
          maxWorkers: 3,
          sequence: { groupOrder: 1 },
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      },
    ],
  },
});

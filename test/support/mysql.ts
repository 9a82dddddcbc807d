import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    /** A MySQL server on which tests may create databases. */
    mysqlUrl: string;
  }
}

export function setup(project: TestProject): void {
  const url = process.env.TEST_DATABASE_URL;
  if (!url) throw new Error('Set TEST_DATABASE_URL to a MySQL server.');
  project.provide('mysqlUrl', url);
}

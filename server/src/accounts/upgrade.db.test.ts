import { signIn } from '@newsvane/shared/api/accounts';
import { expect, onTestFinished, test } from 'vitest';
import { createTestDatabase } from '../../../test/support/database';
import { startTestServer } from '../../../test/support/server';
import { migrate, migrationStatements } from '../db/migrate';
import { connect } from '../db/pool';
import { guesses } from './tables';
import { createUser } from './users';

test('a user from before guesses were counted in the database signs in', async () => {
  const database = await createTestDatabase();
  onTestFinished(database.drop);
  const user = { name: '管理员', password: 'correct horse' };

  const earlier = connect({ uri: database.url });
  const statements = migrationStatements();
  const added = statements.findIndex((statement) => statement.includes('TABLE `guesses`'));
  await migrate(earlier, statements.slice(0, added));
  await createUser(earlier, { ...user, role: 'admin' });
  await earlier.$client.end();

  const server = await startTestServer({ DATABASE_URL: database.url });
  onTestFinished(server.close);
  expect(await server.api(signIn, { body: user })).toMatchObject({ name: user.name });
  // The guess is taken back after the reply, and needs the database for that.
  await expect.poll(() => server.db.$count(guesses), { timeout: 30_000 }).toBe(0);
});

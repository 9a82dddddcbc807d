import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { watchInput } from '@newsvane/shared/api/watches';
import { SECOND } from '@newsvane/shared/values/time';
import getPort from 'get-port';
import { createConnection } from 'mysql2/promise';
import { createSignInLink } from '../../server/src/accounts/links';
import { createUser } from '../../server/src/accounts/users';
import { showProgress } from '../../server/src/cli/progress';
import { serveUntilInterrupted } from '../../server/src/cli/serving';
import { withAnalysis } from '../../server/src/cli/with-analysis';
import { openContext, type Context } from '../../server/src/context';
import { repeat } from '../../server/src/repeat';
import { attachPrivateServer, type PrivateServer } from '../../server/src/db/private/attach';
import { tryFileLock } from '../../server/src/db/private/file-lock';
import { readSettings, type Settings } from '../../server/src/settings';
import { addWatch } from '../../server/src/watches/save';
import { inventedWorld } from '../portals/news/invented';
import { replayPast, takeTurn } from './collector';

/** Beside the real server's, so that both can run. */
const PREFERRED_PORT = 7879;
/** A dairy that is in trouble in the invented news. */
const BRAND = '禾味鲜';

/** Of the user's settings only the folder, the port and the engine count: never their database. */
async function demoSettings(): Promise<Settings> {
  const { dataFolder, host, port, mysqld } = readSettings();
  return {
    ...readSettings({}),
    dataFolder: join(dataFolder, 'demo'),
    mysqld,
    host,
    port: process.env.NEWSVANE_PORT ? port : await getPort({ host, port: PREFERRED_PORT }),
    // The server's own collector would go to the real sites. The one in collector.ts takes its place.
    collect: false,
    demo: true,
  };
}

/** The news must end now, so each run starts afresh. */
async function emptyDatabase({ url, database }: PrivateServer): Promise<void> {
  const connection = await createConnection({ uri: url, multipleStatements: true });
  await connection
    .query('DROP DATABASE ??; CREATE DATABASE ??', [database, database])
    .finally(() => connection.end());
}

async function runDemo(context: Context): Promise<void> {
  const { db, log } = context;
  const world = inventedWorld();
  const user = { name: 'demo', password: randomBytes(9).toString('base64url') };
  const { id } = await createUser(db, { ...user, role: 'admin' });
  // Before the news, which is then new to it. With no searches and no channel, it reaches nobody.
  await addWatch(db, `user:${id}`, watchInput.parse({ name: BRAND, query: BRAND }));

  console.error('Collecting four days of invented news from stand-in portals…');
  await withAnalysis(context, () =>
    replayPast(db, world, (share) => showProgress(`${Math.round(share * 100)}%`)),
  );

  const stopping = new AbortController();
  const work = async (): Promise<void> => {
    await takeTurn(db, world, new Date());
  };
  const collecting = repeat(
    { name: 'Collection', everyMs: 2 * SECOND, work },
    log,
    stopping.signal,
  );
  try {
    await serveUntilInterrupted(context, async (url) => [
      `The Newsvane demo is running at ${url}`,
      'All its news is invented, and nothing is fetched from the internet.',
      '',
      'This link signs you in, once:',
      `  ${await createSignInLink(db, url, user.name)}`,
      `After that, sign in as "${user.name}" with the password ${user.password}`,
      '',
      'Press Ctrl-C to stop.',
    ]);
  } finally {
    stopping.abort();
    await collecting;
  }
}

const settings = await demoSettings();
const server = await attachPrivateServer(settings, console.error);
try {
  if (!tryFileLock(join(settings.dataFolder, 'demo.lock'))) {
    throw new Error('The demo is running already. Stop that one first.');
  }
  await emptyDatabase(server);
  const context = await openContext(settings);
  await runDemo(context).finally(context.close);
} finally {
  await server.leave();
}

import { createConnection, type RowDataPacket } from 'mysql2/promise';
import { codeOf } from './errors';
import { parseVersion, type EngineVersion } from './version';

const FORM =
  'DATABASE_URL must look like mysql://user:password@host:3306/database, with any / ? # or % in the password percent-encoded.';

/** A password with a bare `/`, `?` or `#` would be read as part of the address, and then shown. */
function parseDatabaseUrl(text: string): URL {
  const url = URL.parse(text);
  const isWellFormed =
    url?.protocol === 'mysql:' &&
    /^\/[^/@]+$/.test(url.pathname) &&
    url.hash === '' &&
    !/%(?![\da-f]{2})/i.test(text);
  if (!isWellFormed) throw new Error(FORM);
  return url;
}

function explain(error: unknown, url: URL): string {
  const place = url.searchParams.get('socketPath') ?? `${url.hostname}:${url.port || 3306}`;
  const database = url.pathname.slice(1);
  const code = codeOf(error);
  switch (code) {
    case 'ER_ACCESS_DENIED_ERROR':
    case 'ER_ACCESS_DENIED_NO_PASSWORD_ERROR':
      return `MySQL at ${place} refused the user "${url.username}". Check the name and the password in DATABASE_URL.`;
    case 'ER_DBACCESS_DENIED_ERROR':
      return `MySQL at ${place} keeps "${url.username}" out of "${database}". Grant that user all privileges on it, or correct DATABASE_URL.`;
    case 'ER_BAD_DB_ERROR':
      return `MySQL at ${place} has no database "${database}". Run CREATE DATABASE there, or correct DATABASE_URL.`;
    default:
      return `Cannot reach MySQL at ${place} (${code ?? 'no answer'}). Start it, correct DATABASE_URL, or unset that to use the private database.`;
  }
}

/** Tries the user's own server, and fails with one line that says what to do and has no password. */
export async function checkExternalServer(databaseUrl: string): Promise<EngineVersion | undefined> {
  const url = parseDatabaseUrl(databaseUrl);
  try {
    const connection = await createConnection(databaseUrl);
    const [[row]] = await connection
      .query<RowDataPacket[]>('SELECT VERSION() AS version')
      .finally(() => connection.end());
    return parseVersion(String(row?.version));
  } catch (error) {
    throw new Error(explain(error, url), { cause: error });
  }
}

import { createConnection, type RowDataPacket } from 'mysql2/promise';
import { codeOf } from './errors';
import { parseVersion, type EngineVersion } from './version';

const KEY_OPTION = 'allowPublicKeyRetrieval';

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

/**
 * Without TLS, MySQL's password check needs the server's public key. The driver asks for it only
 * when told to, as someone on the network could send their own; on loopback there is no such one.
 */
export function trustingLoopback(databaseUrl: string): string {
  const url = new URL(databaseUrl);
  const isLoopback = ['localhost', '127.0.0.1', '[::1]'].includes(url.hostname);
  if (isLoopback && !url.searchParams.has(KEY_OPTION)) url.searchParams.set(KEY_OPTION, 'true');
  return url.href;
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
    case 'PUBLIC_KEY_RETRIEVAL_NOT_ALLOWED':
    case 'ER_SECURE_TRANSPORT_REQUIRED':
      return `MySQL at ${place} takes a password only over TLS. Add ?ssl={"verifyIdentity":true} to DATABASE_URL, or on a network that you trust ?${KEY_OPTION}=true.`;
    case 'HANDSHAKE_SSL_ERROR':
      return `The certificate of MySQL at ${place} is not trusted. Set NODE_EXTRA_CA_CERTS to the file of its authority.`;
    default:
      return `Cannot reach MySQL at ${place} (${code ?? 'no answer'}). Start it, correct DATABASE_URL, or unset that to use the private database.`;
  }
}

/** Tries the user's own server, and fails with one line that says what to do and has no password. */
export async function checkExternalServer(databaseUrl: string): Promise<EngineVersion | undefined> {
  const url = parseDatabaseUrl(databaseUrl);
  try {
    const connection = await createConnection(trustingLoopback(databaseUrl));
    const [[row]] = await connection
      .query<RowDataPacket[]>('SELECT VERSION() AS version')
      .finally(() => connection.end());
    return parseVersion(String(row?.version));
  } catch (error) {
    throw new Error(explain(error, url), { cause: error });
  }
}

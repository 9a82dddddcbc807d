import type { Endpoint } from '@newsvane/shared/api/endpoint';
import { listAuditLog, type AuditEntry } from '@newsvane/shared/api/team';
import { desc } from 'drizzle-orm';
import type { Context } from '../context';
import { rootCause } from '../db/errors';
import type { Queries } from '../db/pool';
import { route, type Caller, type Route } from '../http/route';
import { auditLog } from './tables';
import { findUser } from './users';

/** Null is whoever runs a command on the server's machine. */
export type Actor = (Pick<Caller, 'name'> & Partial<Caller>) | null;
type Details = AuditEntry['details'];

/** Names a change by the request that makes it, also when a command did. */
export function actionOf({ method, path }: Endpoint, params: Record<string, unknown> = {}): string {
  const filled = path.replace(/:(\w+)/g, (_, name: string) => String(params[name]));
  return `${method} ${filled}`.slice(0, 255);
}

/** Anyone may give a token any name, so that name alone would let one user pose as another. */
async function nameOf(db: Queries, { name, kind, userId }: NonNullable<Actor>): Promise<string> {
  if (!kind || kind === 'session') return name;
  const user = userId ? await findUser(db, userId) : undefined;
  return user ? `${user.name} (${kind} ${name})` : `(${kind} ${name})`;
}

export async function recordChange(
  tx: Queries,
  actor: Actor,
  action: string,
  details: Details = {},
): Promise<void> {
  const name = actor && (await nameOf(tx, actor));
  await tx.insert(auditLog).values({ at: new Date(), actor: name, action, details });
}

/** Trials change nothing, and a mark on a watch says what its owner has read. */
const NO_CHANGE = /\/(?:preview|check|test|marks)$/;

/** What collectors send and what readers do need less than these, and so never get here. */
function isChange({ method, access, path }: Endpoint): boolean {
  const isPrivileged = access === 'edit' || access === 'administer';
  return method !== 'GET' && isPrivileged && !NO_CHANGE.test(path);
}

/** Their settings are their owner's alone. */
const PRIVATE = /\/(?:watches|channels|reports)\b/;

/** Switches and numbers. Text is left out, since it may be a secret or a private query. */
function detailsOf(body: unknown, reply: unknown): Details {
  const created = reply instanceof Object && 'id' in reply ? { id: reply.id } : {};
  const fields = Object.entries<unknown>({ ...(body as object), ...created });
  const plain = fields.filter(
    ([, value]) => value === null || typeof value === 'number' || typeof value === 'boolean',
  );
  return Object.fromEntries(plain.slice(0, 20)) as Details;
}

/** Makes a route record each change that it made, so that no capability has to remember to. */
export function audited({ db, log }: Context, { endpoint, respond }: Route): Route {
  if (!isChange(endpoint)) return { endpoint, respond };
  return {
    endpoint,
    async respond(exchange) {
      const reply = await respond(exchange);
      const { caller = null, request } = exchange;
      const action = actionOf(endpoint, request.params);
      const body = PRIVATE.test(endpoint.path) ? {} : endpoint.body?.parse(request.body);
      const details = detailsOf(body, reply);
      // The change is made, so a failure here must not ask the caller to make it again.
      await recordChange(db, caller, action, details).catch((error: unknown) => {
        const entry = { err: rootCause(error), actor: caller?.name, action, details };
        log.error(entry, 'A change is missing from the audit log');
      });
      return reply;
    },
  };
}

export function auditRoutes({ db }: Context): Route[] {
  return [
    route(listAuditLog, async ({ query: { limit, offset } }) => {
      const rows = await db
        .select()
        .from(auditLog)
        .orderBy(desc(auditLog.id))
        .limit(limit)
        .offset(offset);
      const entries = rows.map((row) => ({ ...row, at: row.at.toISOString() }));
      return { total: await db.$count(auditLog), entries };
    }),
  ];
}

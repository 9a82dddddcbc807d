import type { Role } from '@newsvane/shared/api/endpoint';
import { revokeToken } from '@newsvane/shared/api/team';
import { and, eq, isNull, like } from 'drizzle-orm';
import { actionOf, recordChange } from '../accounts/audit';
import { credentials } from '../accounts/tables';
import { createToken, findCaller } from '../accounts/tokens';
import { ownerOf, type Owner } from '../channels/owner';
import { channels } from '../channels/tables';
import { transact, type Queries } from '../db/pool';
import { reports, reportSchedules } from '../reports/tables';
import { alerts, watches } from '../watches/tables';

const OWNED = [watches, channels, alerts, reportSchedules, reports];

async function tokensThatOwn(tx: Queries): Promise<Set<Owner>> {
  const owners = new Set<Owner>();
  for (const table of OWNED) {
    const rows = await tx
      .selectDistinct({ owner: table.owner })
      .from(table)
      .where(like(table.owner, 'token:%'));
    for (const { owner } of rows) owners.add(owner);
  }
  return owners;
}

/** Makes a token that takes over all that an earlier one owns, and revokes that one if nobody has. */
export function replaceToken(db: Queries, id: number, role: Role, name: string): Promise<string> {
  const former: Owner = `token:${id}`;
  const isIt = and(
    eq(credentials.id, id),
    eq(credentials.kind, 'token'),
    isNull(credentials.userId),
  );
  return transact(db, async (tx) => {
    const [standing] = await tx.select().from(credentials).where(isIt).for('update');
    const owners = await tokensThatOwn(tx);
    if (!standing && !owners.has(former)) {
      const ids = [...owners].map((owner) => owner.replace('token:', '')).join(', ');
      throw new Error(
        `There is no such token to replace. Those that own something: ${ids || 'none'}.`,
      );
    }
    if (standing) {
      await recordChange(tx, null, actionOf(revokeToken, { id }), { name: standing.name });
      await tx.delete(credentials).where(isIt);
    }

    const token = await createToken(tx, role, name);
    const heir = await findCaller(tx, token);
    if (!heir) throw new Error('The new token was not stored.');
    for (const table of OWNED) {
      await tx
        .update(table)
        .set({ owner: ownerOf(heir) })
        .where(eq(table.owner, former));
    }
    return token;
  });
}

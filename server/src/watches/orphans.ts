import { like } from 'drizzle-orm';
import { removeChannel } from '../channels/channels';
import { currentOwners, type Owner } from '../channels/owner';
import { channels } from '../channels/tables';
import { transact, type Queries } from '../db/pool';
import { removeWatch } from './save';
import { watches } from './tables';

/** Nobody can reach what a revoked token owned, so its searches and its secrets must not stay. */
export async function removeOrphans(db: Queries): Promise<void> {
  const ownedBy = (
    table: typeof watches | typeof channels,
  ): Promise<{ id: number; owner: Owner }[]> =>
    db.select({ id: table.id, owner: table.owner }).from(table).where(like(table.owner, 'token:%'));
  const [theirWatches, theirChannels] = [await ownedBy(watches), await ownedBy(channels)];
  // Read last, so that a token which was made meanwhile is not taken for revoked.
  const owners = await currentOwners(db);
  for (const { id, owner } of theirWatches) if (!owners.has(owner)) await removeWatch(db, id);
  for (const { id, owner } of theirChannels) {
    if (!owners.has(owner)) await transact(db, (tx) => removeChannel(tx, id));
  }
}

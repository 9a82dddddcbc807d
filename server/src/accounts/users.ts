import type { Role } from '@newsvane/shared/api/endpoint';
import { eq } from 'drizzle-orm';
import type { Queries } from '../db/pool';
import { hashPassword, verifyPassword } from './passwords';
import { users, type User } from './tables';

export interface NewUser {
  name: string;
  password: string;
  role: Role;
}

export async function createUser(db: Queries, { name, password, role }: NewUser): Promise<User> {
  const user = { name, role, passwordHash: await hashPassword(password), createdAt: new Date() };
  const [{ insertId }] = await db.insert(users).values(user);
  return { id: insertId, ...user, disabledAt: null };
}

export async function findUser(db: Queries, nameOrId: string | number): Promise<User | undefined> {
  const matches = typeof nameOrId === 'string' ? eq(users.name, nameOrId) : eq(users.id, nameOrId);
  const [user] = await db.select().from(users).where(matches);
  return user;
}

export async function hasAdmin(db: Queries): Promise<boolean> {
  return (await db.$count(users, eq(users.role, 'admin'))) > 0;
}

export async function findByPassword(
  db: Queries,
  name: string,
  password: string,
): Promise<User | undefined> {
  const user = await findUser(db, name);
  if (user?.passwordHash && !user.disabledAt) {
    return (await verifyPassword(password, user.passwordHash)) ? user : undefined;
  }
  // The same work either way, so that the time taken does not tell which names exist.
  await hashPassword(password);
  return undefined;
}

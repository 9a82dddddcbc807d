import { ROLES_WITH_ACCESS, type Role } from './endpoint';

/** Whether `holder` may do all that `role` may. A viewer and a collector each lack something. */
export function isWithin(role: Role, holder: Role): boolean {
  return Object.values<readonly Role[]>(ROLES_WITH_ACCESS).every(
    (admitted) => !admitted.includes(role) || admitted.includes(holder),
  );
}

/** The role that is within the other, if either is. */
export function weakerOf(a: Role, b: Role): Role | undefined {
  if (isWithin(a, b)) return a;
  return isWithin(b, a) ? b : undefined;
}

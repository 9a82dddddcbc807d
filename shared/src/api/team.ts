import * as z from 'zod';
import { newPassword, userName } from './accounts';
import { endpoint, ROLES } from './endpoint';
import { idParams, instant, pageQuery, rowId, text } from './fields';

/** A collector is a browser or a script, and never a person. */
export const USER_ROLES = ['admin', 'analyst', 'viewer'] as const;
export type UserRole = (typeof USER_ROLES)[number];

export const member = z.object({
  id: rowId,
  name: z.string(),
  role: z.enum(ROLES),
  /** An invited user has not chosen a password yet. */
  state: z.enum(['invited', 'active', 'disabled']),
  createdAt: instant,
});
export type Member = z.infer<typeof member>;

export const listUsers = endpoint({
  method: 'GET',
  path: '/api/v1/users',
  summary: 'The team.',
  access: 'administer',
  reply: z.object({ users: z.array(member) }),
});

/** Works once, and lets whoever opens it choose that user's password. */
export const passwordLink = z.object({ link: z.string(), expiresAt: instant });
export type PasswordLink = z.infer<typeof passwordLink>;

export const inviteUser = endpoint({
  method: 'POST',
  path: '/api/v1/users',
  summary: 'Add a user, and get the link with which they choose a password.',
  access: 'administer',
  body: z.object({ name: userName, role: z.enum(USER_ROLES) }),
  reply: passwordLink.extend({ user: member }),
});

export const userChanges = z
  .object({ name: userName, role: z.enum(USER_ROLES), disabled: z.boolean() })
  .partial();
export type UserChanges = z.infer<typeof userChanges>;

export const updateUser = endpoint({
  method: 'PATCH',
  path: '/api/v1/users/:id',
  summary: 'Rename a user, change their role, or disable them, which revokes all that they hold.',
  access: 'administer',
  params: idParams,
  body: userChanges,
  reply: member,
});

export const renewPasswordLink = endpoint({
  method: 'POST',
  path: '/api/v1/users/:id/link',
  summary:
    "A link that resets a user's password and revokes all that they hold. Earlier ones stop working.",
  access: 'administer',
  params: idParams,
  reply: passwordLink,
});

export const changePassword = endpoint({
  method: 'PUT',
  path: '/api/v1/password',
  summary: 'Change your password, which signs you out everywhere else. Needs a session.',
  access: 'read',
  body: z.object({ current: z.string().max(200), password: newPassword }),
});

export const apiToken = z.object({
  id: rowId,
  name: z.string(),
  /** What it may do now. Null while its user's role allows it nothing. */
  role: z.enum(ROLES).nullable(),
  /** Null for one made on the command line. */
  userName: z.string().nullable(),
  createdAt: instant,
  expiresAt: instant.nullable(),
});
export type ApiToken = z.infer<typeof apiToken>;

export const listTokens = endpoint({
  method: 'GET',
  path: '/api/v1/tokens',
  summary: "Your API tokens; for an admin, everyone's.",
  access: 'read',
  reply: z.object({ tokens: z.array(apiToken) }),
});

export const grantToken = endpoint({
  method: 'POST',
  path: '/api/v1/tokens',
  summary: "Make a token that may do no more than you. Needs a session, or an admin's token.",
  access: 'read',
  body: z.object({
    name: text(100).min(1, 'is missing'),
    role: z.enum(ROLES),
    /** Without it, the token works until it is revoked. */
    days: z.int().min(1).max(3650).optional(),
  }),
  reply: z.object({ token: z.string() }),
});

export const revokeToken = endpoint({
  method: 'DELETE',
  path: '/api/v1/tokens/:id',
  summary: 'Revoke a token. It stops working at once.',
  access: 'read',
  params: idParams,
});

export const auditEntry = z.object({
  id: rowId,
  at: instant,
  /** The user, with the token if they used one. Null for the command line. */
  actor: z.string().nullable(),
  /** The request that makes this change, such as `PATCH /api/v1/users/3`. */
  action: z.string(),
  details: z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()])),
});
export type AuditEntry = z.infer<typeof auditEntry>;

export const listAuditLog = endpoint({
  method: 'GET',
  path: '/api/v1/audit',
  summary: 'Who changed what, latest first. Reading and collecting are never recorded.',
  access: 'administer',
  query: z.object(pageQuery(50, 500)),
  reply: z.object({ total: z.number(), entries: z.array(auditEntry) }),
});

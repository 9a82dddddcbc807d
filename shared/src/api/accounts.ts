import * as z from 'zod';
import { endpoint, ROLES } from './endpoint';
import { text } from './fields';

export const userName = text(100).min(1, 'is missing');
export const newPassword = z.string().min(8, 'needs at least 8 characters').max(200);

export const session = z.object({
  name: z.string(),
  role: z.enum(ROLES),
  /** The server holds the demo's invented news. */
  demo: z.boolean(),
});
export type Session = z.infer<typeof session>;

export const createFirstAdmin = endpoint({
  method: 'POST',
  path: '/api/v1/setup',
  summary: 'Create the first admin with the code of the one-time link, and sign in.',
  access: 'public',
  body: z.object({ code: text(200), name: userName, password: newPassword }),
  reply: session,
});

export const signIn = endpoint({
  method: 'POST',
  path: '/api/v1/session',
  summary: "Sign in with a password, or with a one-time link's code. The session is a cookie.",
  access: 'public',
  body: z.union([
    z.object({ name: userName, password: z.string().max(200) }),
    // An invitation's or a reset's code comes with the password that its user has chosen.
    z.object({ code: text(200), password: newPassword.optional() }),
  ]),
  reply: session,
});

export const getSession = endpoint({
  method: 'GET',
  path: '/api/v1/session',
  summary: 'Who the credential belongs to.',
  access: 'glance',
  reply: session,
});

export const signOut = endpoint({
  method: 'DELETE',
  path: '/api/v1/session',
  summary: 'Sign out.',
  access: 'glance',
});

import type * as z from 'zod';

export const ROLES = ['admin', 'analyst', 'viewer', 'collector'] as const;
export type Role = (typeof ROLES)[number];

/** The roles that each kind of access admits. */
export const ROLES_WITH_ACCESS = {
  /** What the popup shows. */
  glance: ['admin', 'analyst', 'viewer', 'collector'],
  read: ['admin', 'analyst', 'viewer'],
  submit: ['admin', 'analyst', 'collector'],
  edit: ['admin', 'analyst'],
  administer: ['admin'],
} as const satisfies Record<string, readonly Role[]>;

export type Access = 'public' | keyof typeof ROLES_WITH_ACCESS;

/** The one definition of a request and its reply, from which the server and the clients are typed. */
export interface Endpoint {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** With `:name` for each of `params`. */
  path: string;
  summary: string;
  access: Access;
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** Left out when the reply is empty or a file. */
  reply?: z.ZodType;
}

export function endpoint<const E extends Endpoint>(definition: E): E {
  return definition;
}

type PartsOf<E extends Endpoint> = keyof E & ('params' | 'query' | 'body');

/** A request as a client writes it. */
export type RequestOf<E extends Endpoint> = { [Part in PartsOf<E>]: z.input<E[Part]> };

/** A request once the server has validated it. */
export type ValidRequestOf<E extends Endpoint> = { [Part in PartsOf<E>]: z.output<E[Part]> };

export type ReplyOf<E extends Endpoint> = E extends { reply: z.ZodType }
  ? z.output<E['reply']>
  : void;

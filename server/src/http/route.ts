import type { Endpoint, ReplyOf, Role, ValidRequestOf } from '@newsvane/shared/api/endpoint';
import { describeIssues, Problem } from '@newsvane/shared/api/problem';
import type { Request, Response } from 'express';

/** Whoever presented a valid credential. */
export interface Caller {
  /** The id of the token, session or paired browser. */
  credentialId: number;
  kind: 'token' | 'session' | 'browser';
  /** Null for a token made on the command line. */
  userId: number | null;
  name: string;
  role: Role;
}

interface Exchange<Who> {
  caller: Who;
  request: Request;
  /** For cookies, and for a reply that is a file. */
  response: Response;
}

export interface Route {
  endpoint: Endpoint;
  respond: (exchange: Exchange<Caller | undefined>) => Promise<unknown>;
}

type Handler<E extends Endpoint> = (
  input: ValidRequestOf<E> & Exchange<E['access'] extends 'public' ? undefined : Caller>,
) => ReplyOf<E> | Promise<ReplyOf<E>>;

function validate(
  endpoint: Endpoint,
  request: Request,
  part: 'params' | 'query' | 'body',
): unknown {
  const result = endpoint[part]?.safeParse(request[part]);
  if (result?.error) throw new Problem(400, `Bad ${part}: ${describeIssues(result.error)}`);
  return result?.data;
}

/** Binds a handler to an endpoint. It runs only for an admitted caller, on a validated request. */
export function route<E extends Endpoint>(endpoint: E, handler: Handler<E>): Route {
  return {
    endpoint,
    respond: async (exchange) => {
      const input = {
        ...exchange,
        params: validate(endpoint, exchange.request, 'params'),
        query: validate(endpoint, exchange.request, 'query'),
        body: validate(endpoint, exchange.request, 'body'),
      };
      return handler(input as Parameters<Handler<E>>[0]);
    },
  };
}

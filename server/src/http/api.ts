import {
  ROLES_WITH_ACCESS,
  type Access,
  type Endpoint,
  type Role,
} from '@newsvane/shared/api/endpoint';
import { Problem } from '@newsvane/shared/api/problem';
import { json, Router, type Request, type RequestHandler, type Response } from 'express';
import type { Caller, Route } from './route';
import { timeRequests } from './timing';

/** What the API asks of the accounts before it lets a request in. */
export interface Gate {
  authenticate: (request: Request) => Promise<Caller | undefined>;
  /** Stands before a public route, which checks a secret of its own. */
  limitGuesses: (endpoint: Endpoint) => RequestHandler;
}

interface Locals {
  caller?: Caller;
}

const readBody = json({ limit: '64mb' });
const readPublicBody = json({ limit: '1mb' });

function admit(access: Exclude<Access, 'public'>, gate: Gate): RequestHandler {
  const roles: readonly Role[] = ROLES_WITH_ACCESS[access];
  return async (request, response: Response<unknown, Locals>, next) => {
    const caller = await gate.authenticate(request);
    if (!caller) {
      throw new Problem(401, 'Sign in, or send a valid token as "Authorization: Bearer TOKEN".');
    }
    if (!roles.includes(caller.role)) {
      throw new Problem(403, `This needs the role ${roles.join(' or ')}, not ${caller.role}.`);
    }
    response.locals.caller = caller;
    next();
  };
}

function answer({ endpoint, respond }: Route): RequestHandler {
  return async (request, response: Response<unknown, Locals>) => {
    if (endpoint.body && request.body === undefined) {
      throw new Problem(400, 'Send a JSON body with "Content-Type: application/json".');
    }
    response.set('Cache-Control', 'no-store');
    const reply = await respond({ caller: response.locals.caller, request, response });
    if (response.headersSent) return;
    if (endpoint.reply) response.json(reply);
    else response.status(204).end();
  };
}

/** Serves routes under the access that their endpoints declare. */
export function apiRouter(routes: Route[], gate: Gate): Router {
  const router = Router();
  // Fixed paths first, so that /stories/compare is not read as a story's id.
  const hasParams = (route: Route): number => Number(route.endpoint.path.includes(':'));

  for (const route of routes.toSorted((a, b) => hasParams(a) - hasParams(b))) {
    const { method, path, access, body } = route.endpoint;
    // The caller is checked first, so that no stranger can make the server read a large body.
    const steps = [
      timeRequests(route.endpoint),
      access === 'public' ? gate.limitGuesses(route.endpoint) : admit(access, gate),
    ];
    if (body) steps.push(access === 'public' ? readPublicBody : readBody);
    router[method.toLowerCase() as Lowercase<typeof method>](path, ...steps, answer(route));
  }
  return router.use('/api', admit('glance', gate), (request) => {
    throw new Problem(404, `There is no ${request.method} ${request.baseUrl}${request.path}.`);
  });
}

import { STATUS_CODES } from 'node:http';
import { ROLES_WITH_ACCESS, type Role } from '@newsvane/shared/api/endpoint';
import { Problem } from '@newsvane/shared/api/problem';
import express, { type ErrorRequestHandler, type Express, type Request } from 'express';
import type { Context } from '../context';
import { packagePath } from '../paths';
import type { Caller, Route } from './route';

export type Authenticate = (request: Request) => Promise<Caller | undefined>;

export function createApp(context: Context, routes: Route[], authenticate: Authenticate): Express {
  const app = express();
  app.get('/healthz', (_request, response) => void response.json({ ok: true }));
  for (const { endpoint, respond } of routes) {
    const method = endpoint.method.toLowerCase() as Lowercase<typeof endpoint.method>;
    const parsers = endpoint.body ? [express.json({ limit: '32mb' })] : [];
    app[method](endpoint.path, ...parsers, async (request, response) => {
      let caller: Caller | undefined;
      if (endpoint.access !== 'public') {
        caller = await authenticate(request);
        if (!caller) throw new Problem(401, 'Send a token.');
        const roles: readonly Role[] = ROLES_WITH_ACCESS[endpoint.access];
        if (!roles.includes(caller.role)) throw new Problem(403, 'This role may not do that.');
      }
      const reply = await respond({ caller, request, response });
      if (response.headersSent) return;
      if (endpoint.reply) response.json(reply);
      else response.status(204).end();
    });
  }
  app.use(express.static(packagePath('dist/admin')));
  const answerError: ErrorRequestHandler = (error, _request, response, _next) => {
    if (!(error instanceof Problem)) context.log.error({ err: error });
    const { status, message, code } = error instanceof Problem ? error : new Problem(500, 'Failed');
    response
      .status(status)
      .type('application/problem+json')
      .json({ type: 'about:blank', title: STATUS_CODES[status], status, detail: message, code });
  };
  return app.use(answerError);
}

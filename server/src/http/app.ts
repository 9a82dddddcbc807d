import { Problem } from '@newsvane/shared/api/problem';
import { sql } from 'drizzle-orm';
import express, { type Express } from 'express';
import helmet from 'helmet';
import type { Context } from '../context';
import { adminFiles } from './admin-files';
import { apiRouter, type Gate } from './api';
import { refuseUnknownHosts } from './hosts';
import { openApiRoute } from './openapi';
import { answerProblems } from './problems';
import type { Route } from './route';

const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
      objectSrc: ["'none'"],
      imgSrc: ["'self'", 'data:', 'blob:'],
    },
  },
  // TLS is the reverse proxy's, and so is the promise to keep it.
  strictTransportSecurity: false,
});

export function createApp(context: Context, routes: Route[], gate: Gate): Express {
  return express()
    .set('trust proxy', context.settings.trustedProxies)
    .set('etag', false)
    .use(securityHeaders)
    .use(refuseUnknownHosts(context.settings))
    .get('/healthz', async (_request, response) => {
      await context.db.execute(sql`select 1`);
      response.json({ status: 'ok' });
    })
    .use(apiRouter([...routes, openApiRoute(routes)], gate))
    .use(adminFiles())
    .use((request) => {
      throw new Problem(404, `There is no ${request.method} ${request.path}.`);
    })
    .use(answerProblems(context.log));
}

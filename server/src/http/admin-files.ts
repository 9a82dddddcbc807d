import compression from 'compression';
import { Router, static as serveFiles } from 'express';
import { packagePath } from '../paths';

const root = packagePath('dist/admin');

/** The built admin. Any other path is one of its pages, which its own router finds. */
export function adminFiles(): Router {
  return Router()
    .use(compression())
    .use(
      '/assets',
      // Their names hold a hash of their content.
      serveFiles(`${root}/assets`, { immutable: true, maxAge: '1y', fallthrough: false }),
    )
    .use(serveFiles(root))
    .get('/{*page}', (_request, response) => response.sendFile('index.html', { root }));
}

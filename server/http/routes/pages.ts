import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import compression from 'compression';
import express, { Router } from 'express';
import { pageAt } from '#shared/table/pages.ts';
import type { Previews } from '../previews.ts';

export interface BuiltClient {
  /** The one page that every address gets. The client routes from there. */
  document: string;
  /** The page names every asset by a hash of its content, so its own hash tells builds apart. */
  version: string;
}

export function readClient(clientDirectory: string, basePath: string): BuiltClient {
  const template = readFileSync(join(clientDirectory, 'index.html'), 'utf8');
  const version = createHash('sha256').update(template).digest('hex').slice(0, 16);
  const head = `<base href="${basePath}/"><meta name="client-version" content="${version}">`;
  return { document: template.replace('<base href="/">', head), version };
}

export function pages(
  clientDirectory: string,
  { document }: BuiltClient,
  previewOf: Previews,
): Router {
  const router = Router();
  router.use(compression());
  router.get(/^/, async (request, response, next) => {
    const page = pageAt(request.path);
    if (!page) return next();
    const preview = await previewOf(request, page);
    response
      .set('Cache-Control', 'no-cache')
      .type('html')
      .send(document.replace('<title>', () => `${preview}<title>`));
  });
  // These keep their addresses from one release to the next.
  router.get('/service-worker.js', express.static(clientDirectory));
  router.use(
    '/previews',
    express.static(join(clientDirectory, 'previews'), {
      maxAge: '1d',
      index: false,
      // A chat program shows them on its own pages.
      setHeaders: (response) => response.set('Cross-Origin-Resource-Policy', 'cross-origin'),
    }),
  );
  // The name of each asset holds a hash of its content.
  const forever = { immutable: true, maxAge: '1y', index: false };
  router.use('/assets', express.static(join(clientDirectory, 'assets'), forever));
  return router;
}

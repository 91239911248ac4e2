import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import compression from 'compression';
import express, { Router } from 'express';

/** However mangled a table's link is, the client has a page for it. A `:id` might not decode. */
const TABLE_PAGES = /^\/t(?:\/|$)/;
const PAGES = ['/', '/rules', TABLE_PAGES, '/broadcast', '/seat'];

/** Serves the built client. Every page is the same document, and the client routes from there. */
export function pages(clientDirectory: string, basePath: string): Router {
  const template = readFileSync(join(clientDirectory, 'index.html'), 'utf8');
  const document = template.replace('<base href="/">', `<base href="${basePath}/">`);
  const router = Router();
  router.use(compression());
  router.get(PAGES, (_request, response) => {
    response.set('Cache-Control', 'no-cache').type('html').send(document);
  });
  // The name of each asset holds a hash of its content.
  const forever = { immutable: true, maxAge: '1y', index: false };
  router.use('/assets', express.static(join(clientDirectory, 'assets'), forever));
  return router;
}

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import compression from 'compression';
import express, { Router } from 'express';
import { pageAt } from '#shared/table/pages.ts';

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

export function pages(clientDirectory: string, { document }: BuiltClient): Router {
  const router = Router();
  router.use(compression());
  router.get(/^/, ({ path }, response, next) => {
    if (pageAt(path)) response.set('Cache-Control', 'no-cache').type('html').send(document);
    else next();
  });
  // The name of each asset holds a hash of its content.
  const forever = { immutable: true, maxAge: '1y', index: false };
  router.use('/assets', express.static(join(clientDirectory, 'assets'), forever));
  return router;
}

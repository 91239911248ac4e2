import { Router } from 'express';
import type { Metrics } from '#server/metrics.ts';
import { OutOfReach } from '#server/site/nodes.ts';
import type { ApiSetup } from './api.ts';
import { httpError } from './errors.ts';

export function monitoring(
  { store, tables, site }: Pick<ApiSetup, 'store' | 'tables' | 'site'>,
  { registry }: Metrics,
): Router {
  const router = Router();
  router.get('/healthz', async (_request, response) => {
    if (tables.isStoreDown || !(await store.isHealthy()))
      throw httpError(503, 'storeDown', 'The store is not answering.');
    if (!site.isWell) throw new OutOfReach('clusterDown');
    response.json({ ok: true });
  });
  router.get('/metrics', async (_request, response) => {
    response.type(registry.contentType).send(await registry.metrics());
  });
  return router;
}

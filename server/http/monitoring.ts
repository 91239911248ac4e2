import { Router } from 'express';
import { Gauge, Registry } from 'prom-client';
import type { Store } from '#server/table/store.ts';
import type { Tables } from '#server/table/tables.ts';
import { httpError } from './errors.ts';

export function monitoring(store: Store, tables: Tables): Router {
  const registry = new Registry();
  new Gauge({
    name: 'virus_lab_tables',
    help: 'Tables in memory',
    registers: [registry],
    collect() {
      this.set(tables.size);
    },
  });

  const router = Router();
  router.get('/healthz', async (_request, response) => {
    if (tables.isStoreDown || !(await store.isHealthy()))
      throw httpError(503, 'storeDown', 'The store is not answering.');
    response.json({ ok: true });
  });
  router.get('/metrics', async (_request, response) => {
    response.type(registry.contentType).send(await registry.metrics());
  });
  return router;
}

import { type Request, Router } from 'express';
import proxyAddress from 'proxy-addr';
import type { Metrics } from '#server/metrics.ts';
import { NodeUnreachable } from '#server/site/nodes.ts';
import type { ApiSetup } from '../api.ts';
import { httpError } from '../errors.ts';
import { isForwarded } from '../proxies.ts';

/** Who may read the metrics: anyone by any way, or these addresses with no proxy between. */
export type MetricsReaders = 'anyone' | string[];

export interface MonitoringSetup extends Pick<ApiSetup, 'store' | 'tables' | 'site'> {
  metrics: Metrics;
  metricsFrom: MetricsReaders;
}

function readersOf(allowed: MetricsReaders): (request: Request) => boolean {
  if (allowed === 'anyone') return () => true;
  const isListed = proxyAddress.compile(allowed);
  return (request) => isListed(request.socket.remoteAddress ?? '', 0) && !isForwarded(request);
}

export function monitoring({ store, tables, site, metrics, metricsFrom }: MonitoringSetup): Router {
  const mayRead = readersOf(metricsFrom);
  const router = Router();
  router.get('/healthz', async (_request, response) => {
    if (tables.isStoreDown || !(await store.isHealthy()))
      throw httpError(503, 'storeDown', 'The store is not answering.');
    if (!site.isWell) throw new NodeUnreachable('clusterDown');
    response.json({ ok: true });
  });
  router.get('/metrics', async (request, response) => {
    if (!mayRead(request)) {
      const message =
        'The metrics answer only direct requests to localhost, or from the addresses in --metrics-from.';
      throw httpError(403, 'metricsClosed', message);
    }
    response.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });
  return router;
}

import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Background } from './background.ts';
import type { Cluster } from './cluster/cluster.ts';
import { keepFullCollectionsRare } from './heap.ts';
import { createApp } from './http/app.ts';
import type { TrustedProxies } from './http/proxies.ts';
import type { MetricsReaders } from './http/routes/monitoring.ts';
import { isOnTheSitesOrigin } from './http/socket-address.ts';
import { LIMITS } from './limits.ts';
import { Metrics } from './metrics.ts';
import { Push, type PushSetup } from './players/push.ts';
import { Rooms } from './rooms/rooms.ts';
import { localNodeApi } from './site/node-api.ts';
import { loneNode } from './site/nodes.ts';
import { Site, type SiteSetup } from './site/site.ts';
import { Archiver } from './table/journal/archiver.ts';
import { StorageQuota } from './table/journal/quota.ts';
import { type Retention, RetentionSweeper } from './table/journal/retention.ts';
import { SOLE_OWNERSHIP } from './table/lifecycle/ownership.ts';
import { Tables } from './table/lifecycle/tables.ts';

export interface ServerSetup
  extends Omit<SiteSetup, 'quota' | 'push' | 'background' | 'archiver'>,
    Pick<PushSetup, 'isPushService'> {
  port: number;
  host: string;
  basePath: string;
  clientDirectory: string;
  rateLimit: boolean;
  trustProxy: TrustedProxies;
  metricsFrom: MetricsReaders;
  retention: Retention;
  /** Without it, anyone may make a table. */
  tablePassword?: string;
  cluster?: Cluster;
  /** Where this node's sockets are reached in a cluster, if not at its own port. */
  publicAddress?: string;
}

export interface RunningServer {
  port: number;
  /** Finishes the inputs under way, then closes every connection and the store. */
  close(): Promise<void>;
}

/** The API, the client and the rooms, on one port. */
export async function startServer(given: ServerSetup): Promise<RunningServer> {
  keepFullCollectionsRare();
  const http = createServer({
    headersTimeout: LIMITS.requestMs,
    requestTimeout: LIMITS.requestMs,
    connectionsCheckingInterval: LIMITS.requestMs / 3,
  });
  http.maxConnections = LIMITS.sockets;
  const portOf = (): number => (http.address() as AddressInfo).port;
  const { cluster, publicAddress } = given;
  const metrics = new Metrics(given.wall, {
    tables: () => tables.size,
    connections: () => tables.connections,
  });
  const socketsApart = cluster !== undefined && !isOnTheSitesOrigin(publicAddress);
  const quota = new StorageQuota(given);
  const push = new Push(given);
  const background = new Background();
  const archiver = new Archiver({ ...given, background });
  const setup = {
    ...given,
    quota,
    push,
    background,
    archiver,
    store: metrics.timing(given.store),
    metrics,
    socketsApart,
  };

  const tables: Tables = new Tables(setup, cluster?.leases ?? SOLE_OWNERSHIP);
  const api = localNodeApi(setup, tables, async (table, terms) => {
    const reservation = await rooms.reserve(table, terms);
    if (typeof reservation === 'object' && cluster)
      reservation.publicAddress = publicAddress ?? `:${portOf()}`;
    return reservation;
  });
  const site = new Site(setup, cluster?.nodesWith(api) ?? loneNode(api, tables));
  const rooms: Rooms = new Rooms(http, { ...setup, tables, site, link: cluster?.link });
  const app = createApp({ ...setup, tables, site, limiter: rooms.limiter });
  await rooms.listen(setup.port, setup.host);
  http.on('request', async (request, response) => {
    // After a restart every tab of every table asks at once, and Express's own work on them adds up.
    if (request.url?.endsWith('/connections')) await background.turn('joins');
    app(request, response);
  });
  await cluster?.join(api, tables);
  const sweeper = new RetentionSweeper((id) => site.isLoaded(id), setup);
  sweeper.start();

  return {
    port: portOf(),
    async close() {
      await Promise.all([tables.close(), sweeper.stop(), archiver.stop()]);
      await Promise.all([cluster?.leave(), push.close()]);
      metrics.close();
      await rooms.close();
      http.closeAllConnections();
      await setup.store.close();
    },
  };
}

import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Cluster } from './cluster/cluster.ts';
import { createApp } from './http/app.ts';
import type { MetricsReaders } from './http/monitoring.ts';
import type { TrustedProxies } from './http/proxies.ts';
import { isOnTheSitesOrigin } from './http/socket-address.ts';
import { LIMITS } from './limits.ts';
import { Metrics } from './metrics.ts';
import { Rooms } from './rooms/rooms.ts';
import { ownDesk } from './site/desk.ts';
import { loneNode } from './site/nodes.ts';
import { Site, type SiteSetup } from './site/site.ts';
import { SOLE_OWNERSHIP } from './table/ownership.ts';
import { StorageQuota } from './table/quota.ts';
import { type Retention, Sweeper } from './table/retention.ts';
import { Tables } from './table/tables.ts';

export interface ServerSetup extends Omit<SiteSetup, 'quota'> {
  port: number;
  host: string;
  basePath: string;
  clientDirectory: string;
  rateLimit: boolean;
  trustProxy: TrustedProxies;
  metricsFrom: MetricsReaders;
  retention: Retention;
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
  const setup = { ...given, quota, store: metrics.timing(given.store), metrics, socketsApart };

  const tables: Tables = new Tables(setup, cluster?.leases ?? SOLE_OWNERSHIP);
  const desk = ownDesk(setup, tables, async (table, terms) => {
    const reservation = await rooms.reserve(table, terms);
    if (reservation && cluster) reservation.publicAddress = publicAddress ?? `:${portOf()}`;
    return reservation;
  });
  const site = new Site(setup, cluster?.nodesWith(desk) ?? loneNode(desk, tables));
  const rooms: Rooms = new Rooms(http, { ...setup, tables, site, link: cluster?.link });
  const app = createApp({ ...setup, tables, site, door: rooms.door });
  await rooms.listen(setup.port, setup.host);
  http.on('request', app);
  await cluster?.join(desk, tables);
  const sweeper = new Sweeper((id) => site.isLoaded(id), setup);
  sweeper.start();

  return {
    port: portOf(),
    async close() {
      await Promise.all([tables.close(), sweeper.stop()]);
      await cluster?.leave();
      metrics.close();
      await rooms.close();
      http.closeAllConnections();
      await setup.store.close();
    },
  };
}

import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createApp } from './http/app.ts';
import { LIMITS } from './limits.ts';
import { Rooms } from './rooms/rooms.ts';
import { type Retention, Sweeper } from './table/retention.ts';
import { Tables, type TablesSetup } from './table/tables.ts';

export interface ServerSetup extends TablesSetup {
  port: number;
  host: string;
  basePath: string;
  clientDirectory: string;
  rateLimit: boolean;
  trustProxy: number | string[];
  retention: Retention;
}

export interface RunningServer {
  port: number;
  /** Finishes the inputs under way, then closes every connection and the store. */
  close(): Promise<void>;
}

/** The API, the client and the rooms, on one port. */
export async function startServer(setup: ServerSetup): Promise<RunningServer> {
  const http = createServer({
    headersTimeout: LIMITS.requestMs,
    requestTimeout: LIMITS.requestMs,
    connectionsCheckingInterval: LIMITS.requestMs / 3,
  });
  http.maxConnections = LIMITS.sockets;
  const tables = new Tables(setup);
  const rooms = new Rooms(http, tables, setup);
  const app = createApp({ ...setup, tables, rooms });
  await rooms.listen(setup.port, setup.host);
  http.on('request', app);
  const sweeper = new Sweeper(tables, setup);
  sweeper.start();

  return {
    port: (http.address() as AddressInfo).port,
    async close() {
      await Promise.all([tables.close(), sweeper.stop()]);
      await rooms.close();
      http.closeAllConnections();
      await setup.store.close();
    },
  };
}

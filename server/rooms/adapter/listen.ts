import type { Server as HttpServer } from 'node:http';
import type { Server } from '@colyseus/core';

/** Connections that wait to be accepted. After a restart every tab comes at once, and Node's 511 would reset some. */
const BACKLOG = 4096;

/** Starts Colyseus on an HTTP server, and leaves that server with no handler of requests. */
export async function listenWithoutRoutes(
  server: Server,
  http: HttpServer,
  port: number,
  host: string,
): Promise<void> {
  await new Promise<void>((resolve, reject) => {
    // Colyseus's promise never settles on a busy port.
    http.on('error', reject);
    server.listen(port, host, BACKLOG).then(resolve, reject);
  });
  // It adds routes of its own, which would let anyone create rooms.
  http.removeAllListeners('request');
}

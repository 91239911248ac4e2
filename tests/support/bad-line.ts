import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';
import { Api } from './api.ts';

/** A TCP proxy to a test's own server. It adds to every round trip, and can cut a connection. */
export async function badLine(port: number, roundTripMs: number) {
  const sockets = new Set<Socket>();
  const later = (run: () => void) => setTimeout(run, roundTripMs / 2);
  const relay = (from: Socket, to: Socket) => {
    sockets.add(from.setNoDelay());
    from.on('data', (bytes) => later(() => to.write(bytes)));
    from.on('error', () => undefined);
    from.on('close', () => {
      sockets.delete(from);
      later(() => to.end());
    });
  };
  const proxy = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    relay(near, far);
    relay(far, near);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    proxy.close();
  });

  return {
    api: new Api(`http://127.0.0.1:${proxy.address().port}`),
    /** What is on its way to the client is lost. */
    cut({ room }) {
      if (!room.connection.isOpen) return;
      const { localPort } = room.connection.transport.ws._socket;
      [...sockets].find(({ remotePort }) => remotePort === localPort)?.destroy();
    },
  };
}

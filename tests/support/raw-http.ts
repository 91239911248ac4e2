import { connect } from 'node:net';

export interface RawRequest {
  method: string;
  target: string;
  headers?: Record<string, string>;
  body?: Uint8Array;
  /** Another loopback address, for a visitor who is to be told apart. */
  from?: string;
}

/** Sends a test's own server what `fetch` would refuse or tidy. No answer at all has status 0. */
export function rawRequest(port: number, { method, target, headers, body, from }: RawRequest) {
  const all = {
    host: 'localhost',
    connection: 'close',
    'content-length': body?.length ?? 0,
    ...headers,
  };
  const lines = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
  const socket = connect({ port, host: '127.0.0.1', localAddress: from });
  socket.write(`${method} ${target} HTTP/1.1\r\n${lines.join('')}\r\n`);
  if (body) socket.write(body);
  let answer = '';
  socket.on('data', (bytes) => {
    answer += bytes.toString('latin1');
    if (answer.startsWith('HTTP/1.1 101')) socket.destroy();
  });
  // A server that refuses early may reset the connection while the rest is on its way.
  socket.on('error', () => undefined);
  return new Promise<{ status: number; answer: string }>((resolve) =>
    socket.on('close', () => {
      const final = answer.replace(/^HTTP\/1.1 100 .*\r\n\r\n/, '');
      resolve({ status: Number(final.slice(9, 12)), answer: final });
    }),
  );
}

export const UPGRADE = {
  connection: 'upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': Buffer.alloc(16).toString('base64'),
};

import { type Client, ClientState, CloseCode } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { LIMITS } from '#server/limits.ts';
import { gatherWrites, writeNow } from './gather-writes.ts';

export function socketOf(client: Client): WebSocket {
  return client.ref as WebSocket;
}

/** `ws` goes on delivering frames while a socket closes, and Colyseus would act on each. */
export function stopReading(client: Client): void {
  socketOf(client).removeAllListeners('message');
}

/** Changes the habits of Colyseus for which it has no setting. */
export function adaptClient(client: Client, isPlayer: boolean): void {
  const socket = socketOf(client);

  // It encodes every patch into one buffer and hands the socket a view of that, so the next patch
  // would overwrite one that is still queued behind a slow connection. And it queues without end.
  const send = client.raw.bind(client);
  client.raw = (bytes, ...rest) => {
    if (socket.bufferedAmount > LIMITS.backlogBytes) return socket.terminate();
    gatherWrites(socket, isPlayer);
    send(Buffer.from(bytes), ...rest);
  };

  // It pings every socket of the server in one go, which would hold up every table meanwhile.
  const ping = socket.ping.bind(socket);
  socket.ping = (...details: Parameters<typeof ping>) => {
    gatherWrites(socket, false);
    ping(...details);
  };

  // It also keeps everything for a client that never says that it has joined.
  const enqueue = client.enqueueRaw.bind(client);
  let held = 0;
  client.enqueueRaw = (bytes, ...rest) => {
    held = client.state === ClientState.JOINED ? 0 : held + bytes.length;
    if (held > LIMITS.backlogBytes) socket.terminate();
    else enqueue(bytes, ...rest);
  };

  // It disconnects the sender of a message that it cannot unpack, or whose type it does not know.
  const leave = client.leave.bind(client);
  client.leave = (code, reason) => {
    if (code === CloseCode.WITH_ERROR) return;
    writeNow(socket);
    leave(code, reason);
  };
}

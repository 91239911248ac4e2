import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';

const held = new Set<Socket>();

function release(): void {
  for (const wire of held) {
    held.delete(wire);
    wire.uncork();
  }
}

/**
 * Holds a socket's frames until the work in hand is done. A write costs far more than its bytes,
 * and so a command's patch, seat view, facts and answer leave in one.
 */
export function gatherWrites(socket: WebSocket): void {
  const { _socket: wire } = socket as unknown as { _socket: Socket };
  if (held.has(wire)) return;
  // Asked for from a promise's callback, as after a commit, the next tick follows all the others.
  if (held.size === 0) process.nextTick(release);
  held.add(wire);
  wire.cork();
}

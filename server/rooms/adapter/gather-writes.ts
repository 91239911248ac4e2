import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';

/** About a millisecond's worth. */
const WRITES_A_TURN = 50;
/** An overloaded server has few turns, and would drop those whom its own pings had not reached. */
const LONGEST_DEFERRAL_MS = 500;

const urgent = new Set<Socket>();
const deferred = new Set<Socket>();
let deferredSince = 0;

function wireOf(socket: WebSocket): Socket {
  return (socket as unknown as { _socket: Socket })._socket;
}

function release(wire: Socket): void {
  if (urgent.delete(wire)) wire.uncork();
  if (deferred.delete(wire)) wire.uncork();
}

function releaseUrgent(): void {
  for (const wire of urgent) release(wire);
}

/** A few at a time, so that no table's next command waits behind thousands of writes. */
function releaseDeferred(): void {
  const isOverdue = performance.now() - deferredSince > LONGEST_DEFERRAL_MS;
  for (const wire of [...deferred].slice(0, isOverdue ? deferred.size : WRITES_A_TURN))
    release(wire);
  if (deferred.size > 0) setImmediate(releaseDeferred);
}

/**
 * Holds a socket's frames until the work in hand is done. A write costs far more than its bytes,
 * and so a command's patch, seat view, facts and answer leave in one.
 */
export function gatherWrites(socket: WebSocket, isUrgent: boolean): void {
  const [wire, held] = [wireOf(socket), isUrgent ? urgent : deferred];
  if (held.has(wire)) return;
  // Asked for from a promise's callback, as after a commit, the next tick follows all the others.
  if (held.size === 0 && isUrgent) process.nextTick(releaseUrgent);
  if (held.size === 0 && !isUrgent) {
    deferredSince = performance.now();
    setImmediate(releaseDeferred);
  }
  held.add(wire);
  wire.cork();
}

/** For a socket that is closing, which may be gone before its turn comes. */
export function writeNow(socket: WebSocket): void {
  release(wireOf(socket));
}

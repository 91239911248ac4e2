import type { Client } from '@colyseus/core';
import { LIMITS } from '#server/limits.ts';
import type { WallClock } from '#server/table/engine/clock.ts';
import { socketOf, stopReading } from './adapter/adapt-client.ts';
import { TokenBucket } from './token-bucket.ts';

/** WebSocket's own close codes. */
const [POLICY_VIOLATION, TRY_AGAIN_LATER] = [1008, 1013];

/** The limits on connections that hold across all of a server's tables. */
export class ConnectionLimiter {
  private readonly open = new Map<string, number>();

  constructor(private readonly settings: { wall: WallClock; rateLimit: boolean }) {}

  hasRoomFor(address: string): boolean {
    return (
      !this.settings.rateLimit || (this.open.get(address) ?? 0) < LIMITS.perAddress.connections
    );
  }

  /** Says whether it may stay. Many reservations can have been made before any was used. */
  admit(client: Client, address: string): boolean {
    const socket = socketOf(client);
    if (!this.hasRoomFor(address) || socket.readyState !== socket.OPEN) {
      socket.close(TRY_AGAIN_LATER, 'tooManyConnections');
      return false;
    }
    this.count(address, 1);
    socket.once('close', () => this.count(address, -1));
    if (this.settings.rateLimit) this.meter(client);
    return true;
  }

  private count(address: string, change: 1 | -1): void {
    const open = (this.open.get(address) ?? 0) + change;
    if (open > 0) this.open.set(address, open);
    else this.open.delete(address);
  }

  private meter(client: Client): void {
    const [socket, { wall }] = [socketOf(client), this.settings];
    const frames = new TokenBucket(LIMITS.perConnection.frames, wall.now());
    const onFrame = (): void => {
      if (frames.take(wall.now())) return;
      stopReading(client);
      socket.close(POLICY_VIOLATION, 'tooFast');
      // One who floods need not be listening for the close.
      wall.after(0, () => socket.terminate());
    };
    socket.on('message', onFrame).on('ping', onFrame).on('pong', onFrame);
  }
}

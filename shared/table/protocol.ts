import * as z from 'zod/mini';

/** The payload of `room.request('table', ...)`. */
export const tableRequest = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['start', 'addBot', 'pause', 'resume', 'standIn', 'takeBack']) }),
  z.object({ type: z.literal('removeBot'), seat: z.int().check(z.minimum(0)) }),
  z.object({ type: z.literal('setOptions'), options: z.unknown() }),
]);
export type TableRequest = z.infer<typeof tableRequest>;

/** The payload of `room.request('command', ...)`. */
export const commandRequest = z.object({
  /** Chosen by the client. A repeated id gets its first answer and is not applied again. */
  id: z.string().check(z.minLength(1), z.maxLength(64)),
  /** The stage of the game that the sender was looking at, so that a stale tap is refused. */
  stage: z.string().check(z.maxLength(64)),
  command: z.unknown(),
});
export type CommandRequest = z.infer<typeof commandRequest>;

/** The `seat` message. It has no view until the game has started. */
export interface SeatMessage<View = unknown> {
  seat: number;
  view?: View;
}

/** The answer to `room.request('clock')`: game time in milliseconds. */
export interface ClockReading {
  time: number;
  running: boolean;
}

/** The close code for a connection whose seat was opened somewhere else. */
export const SEAT_OPENED_ELSEWHERE = 4100;

import * as z from 'zod/mini';
import { PACES } from './waiting.ts';

export const MOST_SPECTATORS = 500;

const index = z.int().check(z.minimum(0));

/** The payload of `room.request('table', ...)`. */
export const tableRequest = z.discriminatedUnion('type', [
  z.object({
    type: z.enum([
      'start',
      'addBot',
      'pause',
      'resume',
      'takeBack',
      'leave',
      'rematch',
      'hint',
      'newInvitation',
    ]),
  }),
  z.object({ type: z.literal('playNext'), game: z.string() }),
  z.object({ type: z.literal('setPace'), pace: z.enum(PACES) }),
  z.object({ type: z.literal('unblock'), name: z.string() }),
  /** A line of chat, or the spectator who said it. */
  z.object({
    type: z.literal('deleteLine'),
    channel: z.enum(['players', 'spectators']),
    number: index,
  }),
  z.object({ type: z.literal('blockSpectator'), number: index }),
  /** For my own seat, or for that of a player who is away from a clock or overdue. */
  z.object({ type: z.literal('standIn'), seat: z.optional(index) }),
  /** With a name, it is refused unless that is who sits there. */
  z.object({
    type: z.enum(['remove', 'block', 'handOver', 'oppose']),
    seat: index,
    name: z.optional(z.string()),
  }),
  z.object({ type: z.literal('ready'), ready: z._default(z.boolean(), true) }),
  z.object({ type: z.literal('pickAvatar'), avatar: index }),
  z.object({ type: z.literal('setOptions'), options: z.unknown() }),
  z.object({
    type: z.literal('setAccess'),
    listed: z.optional(z.boolean()),
    locked: z.optional(z.boolean()),
    spectatorLimit: z.optional(index.check(z.maximum(MOST_SPECTATORS))),
  }),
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

/** The payload of `room.request('say', ...)`. A spectator's first line has to give a name. */
export const sayRequest = z.object({ text: z.string(), name: z.optional(z.string()) });
export type SayRequest = z.infer<typeof sayRequest>;

export type Channel = 'players' | 'spectators';

/** The `said` message. The `chat` message is a list of them: all that its receiver may read. */
export interface ChatLine {
  /** Each channel counts its own, or the gaps would tell players how much spectators say. */
  number: number;
  channel: Channel;
  name: string;
  text: string;
  /** Stands for a spectator's browser at this table, whatever name it gives. */
  speaker?: string;
}

/** The `seat` message. It has no view until the game has started. */
export interface SeatMessage<View = unknown> {
  seat: number;
  view?: View;
  /** An untimed game waits for this player. */
  awaited?: true;
  /** The invitation to the rematch, where the same token holds a seat. */
  rematch?: string;
  /** The table's invitation, once the host has replaced the first. */
  invitation?: string;
  /** The code of its group's page, which lets nobody join. */
  group?: string;
  /** Only the host is told whom the table has blocked. */
  blocked?: string[];
}

/** The answer to `room.request('clock')`: game time in milliseconds. */
export interface ClockReading {
  time: number;
  running: boolean;
}

/** The close codes after which a client must not come back by itself. */
export const DISMISSALS = {
  openedElsewhere: 4100,
  removed: 4101,
  movedToAnotherDevice: 4102,
  noRoomToWatch: 4103,
  blocked: 4104,
};
export type Dismissal = keyof typeof DISMISSALS;

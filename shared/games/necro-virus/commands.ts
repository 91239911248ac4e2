import * as z from 'zod/mini';
import type { Board } from './board.ts';
import { CALLS, DRIVE_TILES, POINTS, RESOURCES, TOPICS } from './vocabulary.ts';

/** More than any map has tiles, or any tile zombies. */
const MOST = 200;

const tile = z.int().check(z.minimum(0), z.maximum(MOST));
const id = z.string().check(z.maxLength(24));
const index = z.int().check(z.minimum(0), z.maximum(9));
const path = z.array(tile).check(z.minLength(1), z.maxLength(DRIVE_TILES));
const ids = z.optional(z.array(id).check(z.maxLength(MOST)));
const flag = z.optional(z.boolean());

/** One of the player's own Survivors who is to stay behind with the zombies (NV-31). */
const leaving = { survivor: id, distractors: ids };
const weapon = { survivor: id, weapon: index, mounted: flag };

function command<Type extends string, Fields extends z.core.$ZodShape>(type: Type, fields: Fields) {
  return z.strictObject({ type: z.literal(type), ...fields });
}

export const necroVirusCommand = z.discriminatedUnion('type', [
  command('move', {
    ...leaving,
    path,
    sneak: z.optional(z.array(tile).check(z.maxLength(POINTS))),
  }),
  command('declare', { survivor: id, rival: id }),
  command('attack', { ...weapon, target: id, aim: flag }),
  command('stand', { survivor: id }),
  command('repair', weapon),
  /** The pocket is named by its doorstep. */
  command('scrounge', { survivor: id, pocket: z.optional(tile) }),
  command('work', { survivor: id }),
  command('board', { ...leaving, tile }),
  command('debark', { ...leaving, tile }),
  /** It begins a Drive or goes on with one, and halts after any roll. */
  command('drive', { survivor: id, path }),
  /** Ends one Survivor's activation. */
  command('rest', { survivor: id }),
  command('endTurn', {}),
  command('answer', {
    tile: z.optional(tile),
    figures: ids,
    resources: z.optional(z.array(z.enum(RESOURCES)).check(z.maxLength(9))),
    /** The zombies that are not to take their suggested steps. */
    moves: z.optional(z.array(z.strictObject({ zombie: id, tile })).check(z.maxLength(MOST))),
    yes: flag,
  }),
  /** Takes the suggestion, and that of each like question which follows at once. */
  command('accept', {}),
  command('undo', {}),
  command('orders', {
    asked: z.array(z.enum(TOPICS)).check(z.maxLength(TOPICS.length)),
    seals: z.boolean(),
  }),
  command('call', { call: z.enum(CALLS) }),
  /** In a versus mission it is to resign, and is final. */
  command('concede', { conceding: z.boolean() }),
]);

export type Command = z.infer<typeof necroVirusCommand>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
export type Action = Extract<Command, { survivor: string }>;
export type Answer = Omit<CommandOf<'answer'>, 'type'>;

/** It can be said at any time. */
export function isAside({ type }: Command): boolean {
  return type === 'orders' || type === 'call' || type === 'concede';
}

export function stageOf({ moves }: Board): string {
  return String(moves);
}

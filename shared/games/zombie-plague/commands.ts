import * as z from 'zod/mini';
import type { Board } from './board.ts';
import { CALLS } from './humans/calls.ts';
import { DIRECTIONS } from './map/grid.ts';

/** `cellar` crosses the cellar door. The last two leave the car by the door on that side. */
export const STEPS = ['forward', 'back', 'left', 'right', 'cellar', 'east', 'west'] as const;
export type Step = (typeof STEPS)[number];

/** `bat` is a Shotgun swung as one (ZP-34). */
export const ATTACK_MODES = ['weapon', 'unarmed', 'bat'] as const;
export type AttackMode = (typeof ATTACK_MODES)[number];

const name = z.string().check(z.regex(/^[A-Za-z][A-Za-z0-9]{0,15}$/));
const names = (most: number) => z.array(name).check(z.maxLength(most));

function command<Type extends string, Fields extends z.core.$ZodShape>(type: Type, fields: Fields) {
  return z.strictObject({ type: z.literal(type), ...fields });
}

export const zombiePlagueCommand = z.discriminatedUnion('type', [
  /** Proposes an acting order, to which the other seats have yet to agree. */
  command('order', { humans: names(6) }),
  command('agree', {}),
  /** The next human, or a zombie that spawns. */
  command('place', { square: name, facing: z.enum(DIRECTIONS) }),
  /** Places by the suggestion all that this seat has to place just now. */
  command('acceptPlaces', {}),

  command('move', {
    figure: name,
    steps: z.array(z.enum(STEPS)).check(z.minLength(1), z.maxLength(16)),
  }),
  command('barricade', { opening: name }),
  command('unbarricade', { opening: name }),
  command('search', {}),
  /** Each card that is named goes to the other of the two. */
  command('trade', { partner: name, cards: names(40) }),
  command('attack', { mode: z.enum(ATTACK_MODES) }),
  command('use', { card: name }),
  command('startEngine', {}),

  command('bite', { zombie: name }),
  /** This zombie does no more in this turn. */
  command('hold', { zombie: name }),
  /** Places and moves by the suggestion all the zombies that are left, and ends the turn. */
  command('acceptHorde', {}),

  command('endTurn', {}),
  /** It also withdraws an offer to trade. */
  command('undo', {}),
  command('answer', { choice: name }),
  /** At any time. A ping has a square, and no other call has. */
  command('call', { call: z.enum(CALLS), square: z.optional(name) }),
  command('concede', { conceding: z.boolean() }),
]);

export type Command = z.infer<typeof zombiePlagueCommand>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** Whose turn it is, within a phase. While the order is being agreed, it is that order. */
function turnOf({ phase, acting = '', roster, zombies }: Board): string {
  if (phase === 'ordering') return roster.map(({ id }) => id).join('');
  return phase === 'zombies' && zombies[acting]?.seat === undefined ? '' : acting;
}

/** A seat may have several turns or prompts in a row, and a double tap must not settle two. */
export function stageOf(board: Board): string {
  const { round, phase, prompt, promptsAsked } = board;
  return [round, phase, turnOf(board), prompt && promptsAsked].join(' ').trim();
}

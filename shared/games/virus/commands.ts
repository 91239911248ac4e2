import * as z from 'zod/mini';
import type { Board } from './board.ts';
import { CLUE_NUMBERS, HIGHEST_CLUE } from './content/clues.ts';
import { MOST_BARS } from './limits.ts';
import { SIDES } from './map/grid.ts';
import {
  FLIP_ORDERS,
  GIFTS,
  GOODS,
  LEADERS,
  PIECES,
  PURPOSES,
  THROWN_TOKENS,
} from './vocabulary.ts';

const between = (least: number, most: number) => z.int().check(z.minimum(least), z.maximum(most));
const amount = between(0, 99);
const seat = between(0, 7);
const side = z.enum(SIDES);
const cell = z.string().check(z.regex(/^-?\d{1,2},-?\d{1,2}$/));
const card = z.string().check(z.maxLength(16));
const cards = z.array(card).check(z.maxLength(32));
const creature = z.string().check(z.regex(/^c\d{1,5}$/));
const creatures = z.array(creature).check(z.maxLength(7));
const hiddenClue = between(0, 255);
const loadout = z.partialRecord(z.enum(PIECES), amount);
/** The card to flip for an Advantage; without it, the least useful one is flipped. */
const flip = z.optional(card);

function command<Type extends string, Fields extends z.core.$ZodShape>(type: Type, fields: Fields) {
  return z.strictObject({ type: z.literal(type), ...fields });
}

const movements = [
  command('move', { to: cell }),
  command('explore', { to: cell, card, turns: between(0, 3) }),
  command('leave', {}),
  command('teleport', { to: cell }),
] as const;
const movement = z.discriminatedUnion('type', movements);

/** What a hero can start while the clock runs. */
const action = z.discriminatedUnion('type', [
  ...movements,
  command('search', {}),
  command('placeBarrier', { side, bars: between(0, MOST_BARS) }),
  command('changeBars', { side, bars: between(0, MOST_BARS) }),
  command('removeBarrier', { side }),
  command('breach', { side }),
  command('placeDoor', { side, closed: z.boolean() }),
  command('workDoor', { side, closed: z.boolean() }),
  command('plantExplosives', { count: between(1, 3) }),
  command('activate', {}),
  command('takeAntidote', {}),
  command('useAdrenaline', {}),
  command('give', { to: seat, gift: z.enum(GIFTS), count: between(1, 99) }),
  command('fight', { loadout, joint: z.boolean() }),
  command('joinFight', { loadout }),
  command('shoot', { loadout, at: cell }),
  command('attackHero', { loadout, target: seat }),
  command('offerRelief', { creature }),
  command('acceptRelief', { creature }),
  command('shareClue', { card: hiddenClue }),
  command('trustClaims', {
    cards: z.array(hiddenClue).check(z.maxLength(CLUE_NUMBERS.length)),
    cell,
  }),
  /** VV-1 */
  command('turnCardUp', { card }),
  /** VV-14 */
  command('shutDown', {}),
  /** VV-19 */
  command('useSmoke', {}),
]);

const handCard = between(0, 15);

/** VV-9, VV-11. A card is named by its place in the hand. */
const bossCommand = z.discriminatedUnion('type', [
  command('crown', { creature, card: handCard }),
  command('uncrown', {}),
  /** Past its free steps it costs the Boss 1 damage, as driving a group does. */
  command('moveBoss', { to: cell }),
  command('driveGroup', { cell }),
  command('mutate', { creature, figure: z.enum(LEADERS), card: handCard }),
]);

export const virusCommand = z.discriminatedUnion('type', [
  action,
  bossCommand,
  /** VV-20 */
  command('resolve', { token: z.enum(THROWN_TOKENS) }),
  command('done', { done: z.boolean() }),
  command('reroll', {}),
  command('mend', { cubes: between(0, 3), bullets: between(0, 3), major: z.boolean(), flip }),
  command('spend', {
    kills: creatures,
    dodges: creatures,
    flee: z.optional(movement),
  }),
  command('declare', { damage: between(0, 9999), dodges: between(0, 9999) }),
  command('redrawNetCard', { card, flip }),
  command('lateStart', { cards }),
  command('recoverCards', { cards }),
  command('buy', {
    discards: cards,
    flips: cards,
    majorAdvantages: between(0, 2),
    basket: z.partialRecord(z.enum(GOODS), amount),
  }),
  command('answer', { prompt: between(0, 1_000_000), option: between(0, 9999), flip }),
  command('acceptRest', { prompt: between(0, 1_000_000) }),
  command('hurry', {}),
  /** Without a clue, it withdraws the claim. */
  command('claim', { card: hiddenClue, clue: z.optional(between(1, HIGHEST_CLUE)) }),
  command('ping', { cell, purpose: z.optional(z.enum(PURPOSES)) }),
  /** Without a seat, it withdraws the suspicion. */
  command('suspect', { seat: z.optional(seat) }),
  /** An order that is left out stays as it is. */
  command('setOrders', {
    quickPlay: z.exactOptional(z.boolean()),
    spendShields: z.exactOptional(z.boolean()),
    acceptCreatures: z.exactOptional(z.boolean()),
    redrawDeepWounds: z.exactOptional(z.boolean()),
    keepNewRooms: z.exactOptional(z.boolean()),
    flip: z.exactOptional(z.enum(FLIP_ORDERS)),
  }),
]);

export type Command = z.infer<typeof virusCommand>;
export type CommandType = Command['type'];
export type CommandOf<Type extends CommandType> = Extract<Command, { type: Type }>;
export type Action = z.infer<typeof action>;
export type Movement = z.infer<typeof movement>;
export type BossCommand = z.infer<typeof bossCommand>;

export type HeroCommand = Exclude<
  Command,
  BossCommand | CommandOf<'answer' | 'acceptRest' | 'hurry'>
>;

function isAmong(union: z.core.$ZodDiscriminatedUnion, { type }: Command): boolean {
  return union._zod.propValues.type?.has(type) === true;
}

export function isMovement(command: Command): command is Movement {
  return isAmong(movement, command);
}

export function isAction(command: Command): command is Action {
  return isAmong(action, command);
}

export function isBossCommand(command: Command): command is BossCommand {
  return isAmong(bossCommand, command);
}

/** A command is meant for one turn: a tap that arrives in a later one is refused. */
export function stageOf(board: Board): string {
  return `turn ${board.turn}`;
}

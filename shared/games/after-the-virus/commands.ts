import * as z from 'zod/mini';
import type { Board } from './board.ts';
import { ALL_CARDS } from './cards/set.ts';
import { CHARACTERS } from './content/characters.ts';
import { CALLS, SLOTS } from './vocabulary.ts';

const card = z.enum(ALL_CARDS, 'must be a card of the set');
const cards = z.optional(z.array(card).check(z.maxLength(ALL_CARDS.length)));
const small = z.optional(z.int().check(z.minimum(0), z.maximum(9)));
const slot = z.enum(SLOTS);

/** `pay` is spent from the hand. `ammo` is tucked from the hand, or fired from under the weapon. */
const payment = { pay: cards, ammo: cards };

const aimed = {
  card,
  /** Which of the card's abilities, if not the first. */
  ability: small,
  ...payment,
  /** Whose zombies or wounds, if not one's own. */
  seat: small,
  /** An attacking card is named once for each of its zombies that is hit. */
  targets: cards,
  slots: z.optional(z.array(slot).check(z.maxLength(SLOTS.length))),
  /** How many cards to scout or draw, or how many of the Survivors go straight to the saved count. */
  count: small,
};

function command<Type extends string, Fields extends z.core.$ZodShape>(type: Type, fields: Fields) {
  return z.strictObject({ type: z.literal(type), ...fields });
}

export const afterTheVirusCommand = z.discriminatedUnion('type', [
  command('choose', { character: z.enum(CHARACTERS) }),
  command('play', { card }),
  /** An event from the hand, a prepared card, or a reaction. */
  command('use', aimed),
  /** These two name the card that is spent. */
  command('scout', { card }),
  command('deliver', { card }),
  command('retrieve', { card, ...payment }),
  command('prepare', { card, ...payment }),
  /** With a slot, with a card that prevents the wound, or with neither if it is prevented already. */
  command('takeAttack', { card, slot: z.optional(slot), prevent: z.optional(card) }),
  /** After a short zombie pile, or over a limit. */
  command('destroy', { targets: cards }),
  command('reward', { take: z.enum(['saved', 'card']) }),
  /** Declines the reactions that are left. */
  command('pass', {}),
  command('done', { done: z.boolean() }),
  command('undo', {}),
  command('call', { call: z.enum(CALLS) }),
  command('concede', { conceding: z.boolean() }),
]);

export type Command = z.infer<typeof afterTheVirusCommand>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
export type Use = CommandOf<'use'>;
export type Payment = Pick<Use, 'pay' | 'ammo'>;

/** No team-mate can change it within a turn. A reward is the one answer that names no card. */
export function stageOf({ turn, players }: Board, seat: number | undefined): string {
  return `${turn} ${players[seat ?? -1]?.rewards ?? 0}`;
}

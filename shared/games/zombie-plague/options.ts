import * as z from 'zod/mini';
import { DECKS } from './content/decks.ts';

export const MOST_SEATS = 6;

/** Who runs the zombies: the last seat, the game (ZP-54), or one of the humans' seats (ZP-53). */
export const HORDE_RUNNERS = ['player', 'automatic', 'byHand'] as const;

const toggle = z._default(z.boolean('must be true or false'), false);

export const zombiePlagueOptions = z.strictObject({
  zombies: z._default(z.enum(HORDE_RUNNERS, 'must be player, automatic or byHand'), 'player'),
  deck: z._default(z.enum(DECKS, 'must be easy, standard, hard or realistic'), 'standard'),
  /** ZP-49 */
  shortGame: toggle,
  /** ZP-50 */
  epilogue: toggle,
  /** ZP-52. It does nothing without the epilogue. */
  rising: toggle,
});
export type ZombiePlagueOptions = z.infer<typeof zombiePlagueOptions>;

/** ZP-55: one player cannot be both sides. */
export function optionsAtStart(options: ZombiePlagueOptions, seats: number): ZombiePlagueOptions {
  return seats === 1 && options.zombies === 'player'
    ? { ...options, zombies: 'automatic' }
    : options;
}

/** ZP-6 and ZP-53, by the number of seats that play humans. */
export function humansEach(humanSeats: number): number {
  return [4, 2][humanSeats - 1] ?? 1;
}

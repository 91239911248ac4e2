// What a choice will cost a hero in wounds, worked out before it is made.
import { count, lowest, required, sum } from '#shared/lists.ts';
import type { Board, Hero, Round } from '../board.ts';
import type { Cell } from '../map/grid.ts';
import { trapHarm } from '../map/hazards.ts';
import { hasPower, heroAt } from '../map/occupants.ts';
import {
  attackBy,
  foesOf,
  isInCombat,
  type Price,
  plainAttack,
  priceOfFlight,
  shieldsUsed,
} from './combat.ts';
import { affordableOutcomes, attackersAfter, type Outcome, targetsOf } from './outcomes.ts';
import { heroAfterThrow, piecesOf, positives } from './throws.ts';

/** Prices paid one after another draw on the same shields. */
export function tollOf(hero: Hero, prices: readonly Price[]): { wounds: number; shields: number } {
  const damage = sum(prices, ({ attack }) => attack.damage);
  const shields = shieldsUsed(hero, {
    damage,
    piercing: sum(prices, ({ attack }) => attack.piercing),
  });
  return { wounds: damage - shields + sum(prices, ({ wounds }) => wounds), shields };
}

/** V-23, V-65. The most that it can be: other heroes in the room would share a blast. */
export function pricesOfEntering(board: Board, hero: Hero, cell: Cell): Price[] {
  const room = board.rooms[cell];
  if (!room) return [];
  const attack = plainAttack(room.armed + (room.trap === 'laser' ? trapHarm(board, hero) : 0));
  return [{ attack, wounds: room.trap === 'gas' ? trapHarm(board, hero) : 0 }];
}

export function pricesOfLeaving(board: Board, hero: Hero): Price[] {
  return isInCombat(board, hero) ? [priceOfFlight(board, foesOf(board, hero), hero)] : [];
}

export function woundsOnLeaving(board: Board, hero: Hero): number {
  return tollOf(hero, pricesOfLeaving(board, hero)).wounds;
}

/** What spending a round costs its spender at once: the counter-attack, or else the flight. */
export function pricesOfOutcome(
  board: Board,
  round: Round,
  outcome: Outcome,
  flees: boolean,
): Price[] {
  const targets = targetsOf(board, round);
  const bursts = count(
    targets,
    (one) => hasPower(one, 'bursting') && outcome.kills.includes(one.id),
  );
  const burst = { attack: plainAttack(round.distance === 0 ? bursts : 0), wounds: 0 };
  if (!flees) {
    const attackers = attackersAfter(board, round, outcome);
    return [
      burst,
      { attack: attackBy(board, attackers, { splitAmong: round.throws.length }), wounds: 0 },
    ];
  }
  const foes = targets.filter(({ id }) => !outcome.kills.includes(id));
  const { effects } = heroAt(board, round.spender);
  const covered = positives(piecesOf(round, round.spender), 'explosive') > 0;
  return foes.length > 0
    ? [burst, priceOfFlight(board, foes, { dodged: outcome.dodges, covered, effects })]
    : [burst];
}

/** The spending that makes flight cheapest, and of those the one that kills most. */
export function bestForFlight(board: Board, hero: Hero, round: Round): Outcome {
  const rating = (outcome: Outcome): number => {
    const prices = pricesOfOutcome(board, round, outcome, true);
    const { wounds, shields } = tollOf(heroAfterThrow(hero, round), prices);
    return wounds * 100 + shields * 10 - outcome.kills.length;
  };
  return required(lowest(affordableOutcomes(board, round), rating), 'outcome');
}

// What a choice will cost a hero in wounds, worked out before it is made.

import { count, lowest, required, sum } from '#shared/lists.ts';
import type { Board, Hero, Round } from '../board.ts';
import type { Cell } from '../map/grid.ts';
import { trapHarm } from '../map/hazards.ts';
import { hasPower, heroAt } from '../map/occupants.ts';
import {
  attackBy,
  attackIn,
  finalAttackOn,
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

/** V-51: all that falls on a hero when the clock ends, if nothing changes until then. */
export function pricesOfStaying(board: Board, hero: Hero): Price[] {
  const blows = board.duels.filter(({ target }) => target === hero.seat);
  return [
    ...blows.map((duel) => ({ attack: attackIn(board, duel), wounds: 0 })),
    { attack: finalAttackOn(board, hero), wounds: hero.adrenalineUsed },
  ];
}

export function woundsOnLeaving(board: Board, hero: Hero): number {
  return tollOf(hero, pricesOfLeaving(board, hero)).wounds;
}

/** What killing a Boss that bursts costs every hero in its room. */
export function priceOfBursts(board: Board, round: Round, { kills }: Outcome): Price {
  const bursts = count(
    targetsOf(board, round),
    (one) => hasPower(one, 'bursting') && kills.includes(one.id),
  );
  return { attack: plainAttack(bursts), wounds: 0 };
}

/** What spending a round costs a thrower at once: the counter-attack, or else the flight. */
export function pricesOfOutcome(
  board: Board,
  round: Round,
  outcome: Outcome,
  flees: boolean,
): Price[] {
  const targets = targetsOf(board, round);
  const burst =
    round.distance === 0
      ? priceOfBursts(board, round, outcome)
      : { attack: plainAttack(0), wounds: 0 };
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

import type { Board, Hero, Round } from '../board.ts';
import type { CommandOf } from '../commands.ts';
import type { Cell } from '../map/grid.ts';
import { groupIn, heroesIn } from '../map/occupants.ts';
import { ensure, type MaybeRefusal, refusal } from '../refusals.ts';
import { effect } from '../turn/effects.ts';
import { type Loadout, PIECES } from '../vocabulary.ts';
import { engagementsOf, foesOf, isInCombat, mayOnlyDodge } from './combat.ts';
import { linesOfFire } from './shooting.ts';

export type ThrowAction = CommandOf<'fight' | 'joinFight' | 'shoot' | 'attackHero'>;

/** V-34 */
function whyIllegalLoadout(hero: Hero, loadout: Loadout): MaybeRefusal {
  const held = PIECES.every((kind) => (loadout[kind] ?? 0) <= hero.stock[kind]);
  return (
    ensure(hero.stock.cube, 'notEnoughCubes') ??
    ensure(loadout.cube, 'needsCube') ??
    ensure(held, 'notInStock')
  );
}

/** V-45: a joint fight in the hero's room that can still be joined. */
export function offeredRound(board: Board, hero: Hero): Round | undefined {
  return Object.values(board.rounds).find(
    (round) => round.joinUntil !== undefined && round.cell === hero.cell,
  );
}

function whyIllegalLine(board: Board, hero: Hero, cell: Cell): MaybeRefusal {
  return (
    ensure(!isInCombat(board, hero), 'inCombat') ??
    ensure(!effect(board, 'darkness'), 'darkness') ??
    ensure(linesOfFire(board, hero.cell).has(cell), 'noLineOfFire')
  );
}

/** V-46: a hero fights one other at a time, and one who is attacked may only throw back. */
function whyIllegalDuel(board: Board, hero: Hero, seat: number): MaybeRefusal {
  const target = board.heroes[seat];
  if (!board.heroCombat) return refusal('heroCombatOff');
  if (mayOnlyDodge(board, hero, seat)) return ensure(!isInCombat(board, hero), 'otherCombat');
  if (target?.status !== 'inside' || seat === hero.seat) return refusal('noTarget');
  if (target.cell !== hero.cell) return whyIllegalLine(board, hero, target.cell);
  const engagements = engagementsOf(board, hero);
  const own = engagements.find((duel) => duel.attacker === hero.seat);
  const free = own
    ? own.target === seat
    : engagements.length === 0 || engagements.some((duel) => duel.attacker === seat);
  return ensure(free && foesOf(board, hero).length === 0, 'otherCombat');
}

/** V-33: a hero whose only fight is with another hero cannot take on creatures besides. */
function whyIllegalHelp(board: Board, hero: Hero): MaybeRefusal {
  return ensure(foesOf(board, hero).length > 0 || !isInCombat(board, hero), 'otherCombat');
}

function whyIllegalAim(board: Board, hero: Hero, action: ThrowAction): MaybeRefusal {
  switch (action.type) {
    case 'fight':
      return (
        ensure(foesOf(board, hero).length, 'noFoes') ??
        ensure(!action.joint || heroesIn(board, hero.cell).length > 1, 'nobodyToJoin')
      );
    case 'joinFight':
      return ensure(offeredRound(board, hero), 'noOffer') ?? whyIllegalHelp(board, hero);
    case 'shoot':
      return (
        whyIllegalLine(board, hero, action.at) ??
        ensure(groupIn(board, action.at).length, 'noTarget')
      );
    case 'attackHero':
      return whyIllegalDuel(board, hero, action.target);
  }
}

export function whyIllegalThrow(board: Board, hero: Hero, action: ThrowAction): MaybeRefusal {
  const isAimed = action.type === 'attackHero' && !mayOnlyDodge(board, hero, action.target);
  const target = isAimed ? board.heroes[action.target]?.cell : undefined;
  const cells = [hero.cell, action.type === 'shoot' ? action.at : (target ?? hero.cell)];
  return (
    ensure(!cells.some((cell) => board.rooms[cell]?.calm), 'smokeHere') ??
    whyIllegalAim(board, hero, action) ??
    whyIllegalLoadout(hero, action.loadout)
  );
}

/** V-44 */
export function whyIllegalRelief(
  board: Board,
  hero: Hero,
  action: CommandOf<'offerRelief' | 'acceptRelief'>,
): MaybeRefusal {
  const creature = board.creatures[action.creature];
  if (action.type === 'acceptRelief') {
    return ensure(creature?.foe === hero.seat && creature.offeredBy !== undefined, 'notOffered');
  }
  const theirs =
    creature?.cell === hero.cell && creature.foe !== undefined && creature.foe !== hero.seat;
  return ensure(theirs, 'notTheirs') ?? whyIllegalHelp(board, hero);
}

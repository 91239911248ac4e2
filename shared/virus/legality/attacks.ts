import type { Board, Hero, Round } from '../board.ts';
import { engagementsOf, foesOf, isInCombat } from '../combat.ts';
import type { CommandOf } from '../commands.ts';
import { effect } from '../effects.ts';
import type { Cell } from '../grid.ts';
import { groupIn, heroesIn } from '../occupants.ts';
import { linesOfFire } from '../shooting.ts';
import { type Loadout, PIECES } from '../vocabulary.ts';
import { refusal, unless, type Verdict } from './refusals.ts';

export type ThrowAction = CommandOf<'fight' | 'joinFight' | 'shoot' | 'attackHero'>;

/** V-34 */
function judgeLoadout(hero: Hero, loadout: Loadout): Verdict {
  const held = PIECES.every((kind) => (loadout[kind] ?? 0) <= hero.stock[kind]);
  return (
    unless(hero.stock.cube, 'notEnoughCubes') ??
    unless(loadout.cube, 'needsCube') ??
    unless(held, 'notInStock')
  );
}

/** V-45: a joint fight in the hero's room that can still be joined. */
export function offeredRound(board: Board, hero: Hero): Round | undefined {
  return Object.values(board.rounds).find(
    (round) => round.joinUntil !== undefined && round.cell === hero.cell,
  );
}

function judgeLine(board: Board, hero: Hero, cell: Cell): Verdict {
  return (
    unless(!isInCombat(board, hero), 'inCombat') ??
    unless(!effect(board, 'darkness'), 'darkness') ??
    unless(linesOfFire(board, hero.cell).has(cell), 'noLineOfFire')
  );
}

/** V-46: a hero fights one other at a time, and one who is attacked may only throw back. */
function judgeDuel(board: Board, hero: Hero, seat: number): Verdict {
  const target = board.heroes[seat];
  if (!board.heroCombat) return refusal('heroCombatOff');
  if (target?.status !== 'inside' || seat === hero.seat) return refusal('noTarget');
  if (target.cell !== hero.cell) return judgeLine(board, hero, target.cell);
  const engagements = engagementsOf(board, hero);
  const own = engagements.find((duel) => duel.attacker === hero.seat);
  const free = own
    ? own.target === seat
    : engagements.length === 0 || engagements.some((duel) => duel.attacker === seat);
  return unless(free && foesOf(board, hero).length === 0, 'otherCombat');
}

/** V-33: a hero whose only fight is with another hero cannot take on creatures besides. */
function judgeHelp(board: Board, hero: Hero): Verdict {
  return unless(foesOf(board, hero).length > 0 || !isInCombat(board, hero), 'otherCombat');
}

function judgeAim(board: Board, hero: Hero, action: ThrowAction): Verdict {
  switch (action.type) {
    case 'fight':
      return (
        unless(foesOf(board, hero).length, 'noFoes') ??
        unless(!action.joint || heroesIn(board, hero.cell).length > 1, 'nobodyToJoin')
      );
    case 'joinFight':
      return unless(offeredRound(board, hero), 'noOffer') ?? judgeHelp(board, hero);
    case 'shoot':
      return (
        judgeLine(board, hero, action.at) ?? unless(groupIn(board, action.at).length, 'noTarget')
      );
    case 'attackHero':
      return judgeDuel(board, hero, action.target);
  }
}

export function judgeThrow(board: Board, hero: Hero, action: ThrowAction): Verdict {
  const target = action.type === 'attackHero' ? board.heroes[action.target]?.cell : undefined;
  const cells = [hero.cell, action.type === 'shoot' ? action.at : (target ?? hero.cell)];
  return (
    unless(!cells.some((cell) => board.rooms[cell]?.calm), 'smokeHere') ??
    judgeAim(board, hero, action) ??
    judgeLoadout(hero, action.loadout)
  );
}

/** V-44 */
export function judgeRelief(
  board: Board,
  hero: Hero,
  action: CommandOf<'offerRelief' | 'acceptRelief'>,
): Verdict {
  const creature = board.creatures[action.creature];
  if (action.type === 'acceptRelief') {
    return unless(creature?.foe === hero.seat && creature.offeredBy !== undefined, 'notOffered');
  }
  const theirs =
    creature?.cell === hero.cell && creature.foe !== undefined && creature.foe !== hero.seat;
  return unless(theirs, 'notTheirs') ?? judgeHelp(board, hero);
}

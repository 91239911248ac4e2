import type { Board, Hero } from '../board.ts';
import { isInCombat } from '../combat.ts';
import type { CommandOf, Movement } from '../commands.ts';
import { playableCards } from '../fit.ts';
import { type Cell, isOnMap, neighbour, pointOf, type Side, START, sideToward } from '../grid.ts';
import { marksAt } from '../labs.ts';
import { hasGap, isConnected, tokenOn } from '../map.ts';
import { isFull } from '../occupants.ts';
import { turned } from '../openings.ts';
import { judgeTeleport } from '../variants/extras.ts';
import { breachesFor } from './cost.ts';
import { refusal, unless, type Verdict } from './refusals.ts';

function judgeEdge(board: Board, cell: Cell, side: Side): Verdict {
  const token = tokenOn(board, cell, side);
  return (
    unless(hasGap(board, cell, side), 'wall') ??
    unless(!token?.closed, 'doorClosed') ??
    unless(token?.kind !== 'barrier', 'barrier')
  );
}

/** V-17 */
export function judgeStep(board: Board, cell: Cell, side: Side): Verdict {
  const to = neighbour(cell, side);
  return (
    judgeEdge(board, cell, side) ??
    unless(board.rooms[to], 'noRoomThere') ??
    unless(isConnected(board, cell, side), 'wall') ??
    unless(!isFull(board, to), 'roomFull')
  );
}

/** V-18, for any card. */
export function judgeCellToExplore(board: Board, cell: Cell, side: Side): Verdict {
  const to = neighbour(cell, side);
  return (
    judgeEdge(board, cell, side) ??
    unless(isOnMap(to), 'offMap') ??
    unless(!board.rooms[to], 'cellTaken')
  );
}

function judgeCard(board: Board, hero: Hero, explore: CommandOf<'explore'>): Verdict {
  const card = playableCards(hero).find(({ id }) => id === explore.card);
  if (!card) return refusal('noSuchCard');
  const { lab } = turned(card, explore.turns);
  const joinsLab = lab && marksAt(board, pointOf(explore.to, lab)).length > 0;
  if (explore.to === board.labSite && !joinsLab) return refusal('keptForLab');
  const breaches = breachesFor(board, hero, explore);
  const mayBreach = isInCombat(board, hero) ? 0 : hero.stock.breach;
  return unless(breaches && breaches.length <= mayBreach, 'doesNotFit');
}

export function judgeMovement(board: Board, hero: Hero, movement: Movement): Verdict {
  if (movement.type === 'leave') {
    return unless(hero.cell === START, 'notInStart') ?? unless(board.wayOpen, 'wayShut');
  }
  if (movement.type === 'teleport') return judgeTeleport(board, hero, movement.to);
  const side = sideToward(hero.cell, movement.to);
  if (!side) return refusal('notAdjacent');
  if (movement.type === 'move') return judgeStep(board, hero.cell, side);
  return judgeCellToExplore(board, hero.cell, side) ?? judgeCard(board, hero, movement);
}

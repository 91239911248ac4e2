import type { Board, Hero } from '../board.ts';
import { marksAt } from '../clues/labs.ts';
import { isInCombat } from '../combat/combat.ts';
import type { CommandOf, Movement } from '../commands.ts';
import { playableCards } from '../map/fit.ts';
import {
  type Cell,
  isOnMap,
  neighbour,
  pointOf,
  type Side,
  START,
  sideToward,
} from '../map/grid.ts';
import { hasGap, isConnected, tokenOn } from '../map/map.ts';
import { isFull } from '../map/occupants.ts';
import { turned } from '../map/openings.ts';
import { ensure, type MaybeRefusal, refusal } from '../refusals.ts';
import { whyIllegalTeleport } from '../variants/extras.ts';
import { breachesFor } from './action-cost.ts';

function whyIllegalEdge(board: Board, cell: Cell, side: Side): MaybeRefusal {
  const token = tokenOn(board, cell, side);
  return (
    ensure(hasGap(board, cell, side), 'wall') ??
    ensure(!token?.closed, 'doorClosed') ??
    ensure(token?.kind !== 'barrier', 'barrier')
  );
}

/** V-17 */
export function whyIllegalStep(board: Board, cell: Cell, side: Side): MaybeRefusal {
  const to = neighbour(cell, side);
  return (
    whyIllegalEdge(board, cell, side) ??
    ensure(board.rooms[to], 'noRoomThere') ??
    ensure(isConnected(board, cell, side), 'wall') ??
    ensure(!isFull(board, to), 'roomFull')
  );
}

/** V-18, for any card. */
export function whyIllegalCellToExplore(board: Board, cell: Cell, side: Side): MaybeRefusal {
  const to = neighbour(cell, side);
  return (
    whyIllegalEdge(board, cell, side) ??
    ensure(isOnMap(to), 'offMap') ??
    ensure(!board.rooms[to], 'cellTaken')
  );
}

function whyIllegalCard(board: Board, hero: Hero, explore: CommandOf<'explore'>): MaybeRefusal {
  const card = playableCards(hero).find(({ id }) => id === explore.card);
  if (!card) return refusal('noSuchCard');
  const { lab } = turned(card, explore.turns);
  const joinsLab = lab && marksAt(board, pointOf(explore.to, lab)).length > 0;
  if (explore.to === board.labSite && !joinsLab) return refusal('keptForLab');
  const breaches = breachesFor(board, hero, explore);
  const mayBreach = isInCombat(board, hero) ? 0 : hero.stock.breach;
  return ensure(breaches && breaches.length <= mayBreach, 'doesNotFit');
}

export function whyIllegalMovement(board: Board, hero: Hero, movement: Movement): MaybeRefusal {
  if (movement.type === 'leave') {
    return ensure(hero.cell === START, 'notInStart') ?? ensure(board.wayOpen, 'wayShut');
  }
  if (movement.type === 'teleport') return whyIllegalTeleport(board, hero, movement.to);
  const side = sideToward(hero.cell, movement.to);
  if (!side) return refusal('notAdjacent');
  if (movement.type === 'move') return whyIllegalStep(board, hero.cell, side);
  return whyIllegalCellToExplore(board, hero.cell, side) ?? whyIllegalCard(board, hero, movement);
}

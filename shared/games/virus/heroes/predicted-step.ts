import { required } from '#shared/lists.ts';
import type { Board, Hero, Room } from '../board.ts';
import type { CommandOf } from '../commands.ts';
import { playableCards } from '../map/fit.ts';
import { roomAt } from '../map/map.ts';
import { colouredRoom } from '../map/rooms.ts';
import { cubeCost } from './action-cost.ts';

export type Step = CommandOf<'move' | 'explore'>;

function roomEntered(board: Board, hero: Hero, step: Step): Room {
  if (step.type === 'move') return roomAt(board, step.to);
  const card = playableCards(hero).find(({ id }) => id === step.card);
  return { ...colouredRoom(required(card, 'card'), step.turns), exploredBy: hero.seat };
}

/**
 * The board after a legal step, as far as anyone can know it beforehand: the hero, their cubes and
 * the room laid. Wounds, draws and whatever else follows are the server's to tell.
 */
export function afterStep(board: Board, hero: Hero, step: Step): Board {
  const { seat, stock } = hero;
  const cost = cubeCost(board, hero, step);
  const room = roomEntered(board, hero, step);
  const isKept = ({ id }: { id: string }): boolean => step.type === 'move' || id !== step.card;
  const moved: Hero = {
    ...hero,
    cell: step.to,
    stock: { ...stock, cube: stock.cube - cost },
    display: hero.display.filter(isKept),
    netCards: hero.netCards.filter(isKept),
    holdsExit: false,
    done: false,
  };
  const cubes = { ...room.cubes, [seat]: (room.cubes[seat] ?? 0) + cost };
  return {
    ...board,
    rooms: { ...board.rooms, [step.to]: { ...room, cubes } },
    heroes: board.heroes.with(seat, moved),
  };
}

import type { Board } from '../board.ts';
import { hasColour } from '../map/colours.ts';
import type { Cell } from '../map/grid.ts';
import { cubesIn, roomAt } from '../map/map.ts';
import { freeSpaces, groupIn, heroAt, heroesIn, marchersIn, spacesOf } from '../map/occupants.ts';
import type { Breeding, Debt } from '../prompts.ts';
import { effect, effectOn } from '../turn/effects.ts';
import { COLOURS, type Colour, type PoolFigure, type RoomColour } from '../vocabulary.ts';
import { alertedArea, senseFrom } from './senses.ts';
import { stepOf } from './step.ts';

export const OWED_PER_LEADER = 4;

export function owedPerLeader(board: Board): number {
  return OWED_PER_LEADER + effect(board, 'owedPerLeader');
}

/** V-56: one creature for every coloured room that holds the hero's cubes, and one of any colour for a trap. */
export function debtOf(board: Board, seat: number): Debt {
  const marked = effect(board, 'noBreeding')
    ? []
    : Object.values(board.rooms).filter((room) => room.cubes[seat]);
  const colours = [...COLOURS, 'multi' as const].flatMap((colour) =>
    marked
      .filter((room) => (room.kind === 'trap' ? 'multi' : room.colour) === colour)
      .map(() => colour),
  );
  const spared = -effectOn(board, heroAt(board, seat), 'owed');
  return debtFor(board, seat, colours.slice(spared));
}

export function debtFor(board: Board, debtor: number, colours: RoomColour[]): Debt {
  return { debtor, colours, leaders: Math.floor(colours.length / owedPerLeader(board)) };
}

export function inPool<Kind extends PoolFigure>(board: Board, kinds: readonly Kind[]): Kind[] {
  return kinds.filter((figure) => board.pool[figure] > 0);
}

/** The sensed steps that would move at least one creature of a room's group (V-57). */
export function usefulSteps(board: Board, cell: Cell): Cell[] {
  const group = marchersIn(board, cell);
  if (group.length === 0 || heroesIn(board, cell).length > 0) return [];
  const steps = senseFrom(board, cell)?.steps ?? [];
  return steps.filter((to) => !stepOf(board, group, cell, to).stoppedBy);
}

/** V-57: every way to pay for one of these colours with a figure that it may breed. */
export function breedingOptions(
  board: Board,
  colours: readonly Colour[],
  figuresOf: (colour: Colour) => readonly PoolFigure[],
): Breeding[] {
  const alerted = alertedArea(board);
  return colours.flatMap((colour): Breeding[] => {
    const cells = Object.keys(board.rooms).filter((cell) => hasColour(board.rooms[cell], colour));
    const figures = figuresOf(colour);
    const placements = (cell: Cell): Breeding[] =>
      figures
        .filter((figure) => spacesOf(figure) <= freeSpaces(board, cell))
        .map((figure) => ({ colour, cell, figure }));

    const nests = cells
      .filter((cell) => cubesIn(roomAt(board, cell)) > 0)
      .filter((cell) => groupIn(board, cell).length + heroesIn(board, cell).length === 0)
      .flatMap(placements);
    if (nests.length > 0) return nests;

    const near = cells.filter((cell) => alerted.has(cell));
    const upright = near.filter((cell) => groupIn(board, cell).some(({ lying }) => !lying));
    const movable = near.filter((cell) => usefulSteps(board, cell).length > 0);
    return [...upright.flatMap(placements), ...movable.map((cell) => ({ colour, cell }))];
  });
}

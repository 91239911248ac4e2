import type { Board, Creature } from '#shared/virus/board.ts';
import { attackBy, dodgeCost, killCost } from '#shared/virus/combat.ts';
import { type Cell, positionOf, START } from '#shared/virus/grid.ts';
import { explosivesIn } from '#shared/virus/map.ts';
import { groupIn, isHidden } from '#shared/virus/occupants.ts';
import { BOSS_POWERS, capitalised, creatureName, FEATURES, figurePower, items } from './names.ts';

export function exitName(board: Board, cell: Cell): string {
  return board.exits[0] === cell ? 'Exit A' : 'Exit B';
}

export function bearing(from: Cell, to: Cell): string {
  const [start, end] = [positionOf(from), positionOf(to)];
  const along = (steps: number, less: string, more: string): string | false =>
    steps !== 0 && `${Math.abs(steps)} ${steps < 0 ? less : more}`;
  const offsets = [
    along(end.x - start.x, 'west', 'east'),
    along(end.y - start.y, 'south', 'north'),
  ];
  return offsets.filter(Boolean).join(', ') || 'in your room';
}

/** "the red room 2 west, 1 north": counted from Start. */
export function placeName(board: Board, cell: Cell): string {
  if (cell === START) return 'Start';
  const room = board.rooms[cell];
  if (room?.kind === 'exit') return exitName(board, cell);
  const what = room ? `${room.colour ?? 'trap'} room` : 'empty cell';
  return `the ${what} ${bearing(START, cell)}`;
}

export function powerText(creature: Creature): string | undefined {
  if (!creature.boss) return figurePower(creature.figure);
  return creature.card && BOSS_POWERS[creature.card.power];
}

export function titleOf(creature: Creature): string {
  return creature.card?.name ?? capitalised(creatureName(creature));
}

export function numbersOf(board: Board, creature: Creature): string {
  if (isHidden(creature)) return 'its card is hidden until contact';
  const { damage } = attackBy(board, [creature]);
  return `kill ${killCost(board, creature)} · dodge ${dodgeCost(board, creature)} · deals ${damage}`;
}

function creatureText(board: Board, creature: Creature): string {
  const lying = creature.lying ? ' (lying down)' : '';
  return `${titleOf(creature)}${lying}: ${numbersOf(board, creature)}. ${powerText(creature) ?? ''}`;
}

/** What a room is and what is in it, a line each. */
export function describeRoom(board: Board, cell: Cell): string[] {
  const room = board.rooms[cell];
  if (!room) return [];
  const key = room.symbol ?? room.trap ?? (room.kind === 'exit' ? 'exit' : undefined);
  const feature = key && FEATURES[key];
  const explosives = explosivesIn(room);
  const lines = [
    capitalised(placeName(board, cell)),
    cell === START && `The way out is here, and it is ${board.wayOpen ? 'open' : 'shut'}.`,
    feature && `${capitalised(feature.name)}: ${feature.use}`,
    room.lab && 'Lab corner: bring enough together at one point to draw a clue.',
    explosives > 0 && `${items(explosives, 'explosive')}, ${room.armed} armed.`,
    ...new Set(groupIn(board, cell).map((creature) => creatureText(board, creature))),
  ];
  return lines.filter((text) => typeof text === 'string');
}

import { count, distinct } from '#shared/lists.ts';
import type { Board, Creature, EdgeToken } from '#shared/virus/board.ts';
import { believedClues, hasAppeared } from '#shared/virus/claims.ts';
import { candidateRooms, sitesFor } from '#shared/virus/clues.ts';
import { attackBy, dodgeCost, killCost } from '#shared/virus/combat.ts';
import { forecast } from '#shared/virus/forecast.ts';
import { type Cell, isOnMap, neighbour, positionOf, SIDES, START } from '#shared/virus/grid.ts';
import { labOpenings } from '#shared/virus/labs.ts';
import { explosivesIn, hasGap, isConnected, tokenOn } from '#shared/virus/map.ts';
import { groupIn, heroesIn, isHidden } from '#shared/virus/occupants.ts';
import { barrierWorth } from '#shared/virus/passage.ts';
import {
  BOSS_POWERS,
  capitalised,
  creatureName,
  FEATURES,
  figurePower,
  groupName,
  items,
  listed,
} from './names.ts';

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

function creatureLines(board: Board, cell: Cell): string[] {
  const lines = groupIn(board, cell).map((creature) => {
    const lying = creature.lying ? ' (lying down: it leaves if it senses nothing again)' : '';
    return `${titleOf(creature)}${lying}: ${numbersOf(board, creature)}. ${powerText(creature) ?? ''}`;
  });
  return distinct(lines).map((line) => {
    const alike = count(lines, (other) => other === line);
    return alike > 1 ? `${alike} × ${line}` : line;
  });
}

const SENSED = { sight: 'sight', smell: 'smell', hearing: 'noise' };

function forecastText(board: Board, cell: Cell): string | false {
  const steps = groupIn(board, cell).length > 0 ? forecast(board, cell) : [];
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last) return false;
  if (first.blocked) return `They follow ${SENSED[first.sense]}, but will be stopped.`;
  return `They will follow ${SENSED[first.sense]} to ${placeName(board, last.blocked ? last.from : last.to)}.`;
}

function tokenText({ kind, closed, bars = 0 }: EdgeToken): string {
  if (kind === 'barrier') return `a barrier that holds groups worth up to ${barrierWorth(bars)}`;
  if (kind === 'breach') return 'a breach, open to all';
  return closed ? 'a closed door, which blocks sight and smell' : 'an open door';
}

function describeEmptyCell(board: Board, cell: Cell): (string | false)[] {
  const finishesLab = labOpenings(board).some((opening) => opening.cell === cell);
  const isSite = !hasAppeared(board) && sitesFor(board, believedClues(board)).includes(cell);
  if (!finishesLab && !isSite) return [];
  return [
    capitalised(placeName(board, cell)),
    finishesLab && 'A card with its Lab corner on the dashed ring completes a Lab.',
    isSite && 'A room built here lies where the clues say.',
  ];
}

/** What a place is and what is in it, a line each. */
export function describeRoom(board: Board, cell: Cell, name: (seat: number) => string): string[] {
  const room = board.rooms[cell];
  if (!room) return describeEmptyCell(board, cell).filter((text) => text !== false);
  const key = room.symbol ?? room.trap ?? (room.kind === 'exit' ? 'exit' : undefined);
  const feature = key && FEATURES[key];
  const explosives = explosivesIn(room);
  const heroes = heroesIn(board, cell).map(({ seat }) => name(seat));
  const cubes = Object.entries(room.cubes).map(
    ([seat, count]) => `${count} of ${name(Number(seat))}`,
  );
  const lines = [
    capitalised(placeName(board, cell)),
    cell === START && `The way out is here, and it is ${board.wayOpen ? 'open' : 'shut'}.`,
    feature && `${capitalised(feature.name)}: ${feature.use}`,
    board.antidote.cell === cell && 'The antidote’s token lies here. Take it for a cube.',
    !hasAppeared(board) &&
      candidateRooms(board, believedClues(board)).includes(cell) &&
      'It matches the clues.',
    room.lab && 'Lab corner: bring enough together at one point to draw a clue.',
    explosives > 0 &&
      `${items(explosives, 'explosive')}, ${room.armed} armed. They hurt whoever enters.`,
    room.searchedBy !== undefined && `Searched this turn by ${name(room.searchedBy)}.`,
    heroes.length > 0 && `Here: ${listed(heroes)}.`,
    ...creatureLines(board, cell),
    forecastText(board, cell),
    cubes.length > 0 && `Cubes: ${listed(cubes)}. Creatures hear them, and breed where they lie.`,
    ...SIDES.map((side) => {
      const token = tokenOn(board, cell, side);
      return token && `To the ${side}: ${tokenText(token)}.`;
    }),
  ];
  return lines.filter((text) => typeof text === 'string');
}

/** Each side of a room, for a player who cannot see the map. */
export function describeExits(board: Board, cell: Cell): string[] {
  return SIDES.map((side) => {
    const to = neighbour(cell, side);
    const room = board.rooms[to];
    const open = room ? isConnected(board, cell, side) : hasGap(board, cell, side) && isOnMap(to);
    if (!open) return `${capitalised(side)}: wall.`;
    if (!room) return `${capitalised(side)}: open, and not built yet.`;
    const key = room.symbol ?? room.trap;
    const things = [
      key && FEATURES[key].name,
      groupName(groupIn(board, to)),
      room.armed > 0 && 'armed explosives',
      board.antidote.cell === to && 'the antidote',
    ];
    const inside = listed(things.filter((thing): thing is string => Boolean(thing)));
    return `${capitalised(side)}: ${placeName(board, to)}${inside && `, with ${inside}`}.`;
  });
}

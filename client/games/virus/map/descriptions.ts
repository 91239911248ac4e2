import type { Board, Hero, Room } from '#shared/games/virus/board.ts';
import { believedClues, hasAppeared } from '#shared/games/virus/clues/claims.ts';
import { isCandidate, sitesFor } from '#shared/games/virus/clues/clues.ts';
import { labOpenings } from '#shared/games/virus/clues/labs.ts';
import { forecast } from '#shared/games/virus/creatures/forecast.ts';
import {
  type Cell,
  isOnMap,
  neighbour,
  positionOf,
  SIDES,
  START,
} from '#shared/games/virus/map/grid.ts';
import { trapHarm } from '#shared/games/virus/map/hazards.ts';
import { explosivesIn, hasGap, isConnected, tokenOn } from '#shared/games/virus/map/map.ts';
import { groupIn, heroesIn } from '#shared/games/virus/map/occupants.ts';
import { count, distinct } from '#shared/lists.ts';
import { statsOf } from '../combat/descriptions.ts';
import { isLedByBossPlayer } from '../creatures/boss-led.ts';
import { creatureWords } from '../creatures/words.ts';
import { scenarioOf } from '../mission/scenarios.ts';
import { variantLines } from '../variants/variant-lines.ts';
import type { Offset, Place } from './place-words.ts';
import { roomWords } from './room-words.ts';

export function offsetOf(from: Cell, to: Cell): Offset {
  const [start, end] = [positionOf(from), positionOf(to)];
  return { east: end.x - start.x, north: end.y - start.y };
}

export function placeOf(board: Board, cell: Cell): Place {
  if (cell === START) return { kind: 'start' };
  const [room, offset] = [board.rooms[cell], offsetOf(START, cell)];
  if (room?.kind === 'exit') return { kind: 'exit', first: board.exits[0] === cell };
  if (room?.kind === 'scenario')
    return { kind: 'scenario', demand: scenarioOf(board, cell), offset };
  return room ? { kind: 'room', colour: room.colour, offset } : { kind: 'empty', offset };
}

function creatureLines(board: Board, cell: Cell): string[] {
  const lines = groupIn(board, cell).map((creature) =>
    creatureWords.summary(creature, statsOf(board, creature)),
  );
  return distinct(lines).map((line) => {
    const alike = count(lines, (other) => other === line);
    return alike > 1 ? creatureWords.severalAlike(alike, line) : line;
  });
}

function forecastText(board: Board, cell: Cell): string | false {
  if (isLedByBossPlayer(board, cell)) return roomWords.mayGoAnywhere;
  const steps = groupIn(board, cell).length > 0 ? forecast(board, cell) : [];
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last) return false;
  if (first.blocked) return roomWords.willBeStopped(first.sense);
  return roomWords.willFollow(first.sense, placeOf(board, last.blocked ? last.from : last.to));
}

function describeEmptyCell(board: Board, cell: Cell): (string | false)[] {
  const finishesLab = labOpenings(board).some((opening) => opening.cell === cell);
  const isSite = !hasAppeared(board) && sitesFor(board, believedClues(board)).includes(cell);
  if (!finishesLab && !isSite) return [];
  return [
    roomWords.title(placeOf(board, cell)),
    finishesLab && roomWords.labSite,
    isSite && roomWords.clueSite,
  ];
}

function featureLines(board: Board, room: Room, viewer: Hero | undefined): (string | false)[] {
  const feature = room.symbol ?? room.trap ?? (room.kind === 'exit' ? 'exit' : undefined);
  if (!feature) return [];
  if (feature === 'computer' && board.demands.reboot?.state === 'met') return [roomWords.shutDown];
  const isSpared = (feature === 'gas' || feature === 'laser') && trapHarm(board, viewer) === 0;
  return [roomWords.feature(feature), isSpared && roomWords.harmless];
}

/** What a place is and what is in it, a line each. */
export function describeRoom(
  board: Board,
  cell: Cell,
  name: (seat: number) => string,
  viewer: Hero | undefined,
): string[] {
  const room = board.rooms[cell];
  if (!room) return describeEmptyCell(board, cell).filter((text) => text !== false);
  const explosives = explosivesIn(room);
  const heroes = heroesIn(board, cell).map(({ seat }) => name(seat));
  const piles = Object.entries(room.cubes).map(([seat, cubes]) => ({
    name: name(Number(seat)),
    cubes,
  }));
  const lines = [
    roomWords.title(placeOf(board, cell)),
    cell === START && roomWords.wayOut(board.wayOpen),
    ...featureLines(board, room, viewer),
    board.antidote.cell === cell && roomWords.antidote,
    !hasAppeared(board) && isCandidate(board, cell, believedClues(board)) && roomWords.matches,
    room.lab && roomWords.labCorner,
    explosives > 0 && roomWords.explosives(explosives, room.armed),
    room.searchedBy !== undefined && roomWords.searched(name(room.searchedBy)),
    heroes.length > 0 && roomWords.heroes(heroes),
    ...creatureLines(board, cell),
    ...variantLines(board, cell, name),
    forecastText(board, cell),
    piles.length > 0 && roomWords.cubes(piles),
    ...SIDES.map((side) => {
      const token = tokenOn(board, cell, side);
      return token && roomWords.token(side, token);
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
    if (!open) return roomWords.wall(side);
    if (!room) return roomWords.unbuilt(side);
    return roomWords.nextDoor(side, placeOf(board, to), {
      feature: room.kind === 'scenario' ? undefined : (room.symbol ?? room.trap),
      group: groupIn(board, to),
      armed: room.armed > 0,
      antidote: board.antidote.cell === to,
      smoke: room.calm === true,
      child: board.child?.cell === to,
    });
  });
}

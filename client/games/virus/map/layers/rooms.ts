import type { Piece } from '#client/map/layer.ts';
import type { Board, EdgeToken, Room } from '#shared/games/virus/board.ts';
import { labOpenings } from '#shared/games/virus/clues/labs.ts';
import { barrierWorth } from '#shared/games/virus/creatures/passage.ts';
import { frontierOf } from '#shared/games/virus/map/fit.ts';
import {
  type Cell,
  CORNERS,
  type EdgeId,
  edgeOf,
  isOnMap,
  neighbour,
  pointOf,
  positionOf,
  SIDES,
  sideToward,
} from '#shared/games/virus/map/grid.ts';
import { explosivesIn } from '#shared/games/virus/map/map.ts';
import { groupIn, heroesIn } from '#shared/games/virus/map/occupants.ts';
import { distinct, required } from '#shared/lists.ts';
import { type Feature, featureArt } from '../../art/features.ts';
import { FOOTING, GRID_POINT, LIGHT_SPILL, MISSING_CORNER, UNBUILT } from '../../art/ground.ts';
import { ICONS } from '../../art/icons.ts';
import { glowArt } from '../../art/marks.ts';
import { PALETTE } from '../../art/palette.ts';
import { COMPLETED_LAB, roomArt } from '../../art/rooms.ts';
import { BREACH, badgeArt, barrierArt, doorArt, explosivesArt, SMOKE } from '../../art/tokens.ts';
import { scenarioOf } from '../../mission/scenarios.ts';
import { worldOf } from '../geometry.ts';
import { drawnOpenings } from './walls.ts';

const LANDING = { enterFrom: { scale: 1.3, alpha: 0 }, exitTo: { alpha: 0 }, duration: 160 };

/** The light of the built rooms reaches a little way, and shows the grid. Beyond it all is dark. */
export function lightPieces({ rooms }: Board): Piece[] {
  const cells = Object.keys(rooms);
  const near = cells
    .flatMap((cell) => SIDES.map((side) => neighbour(cell, side)))
    .filter((cell) => isOnMap(cell) && !rooms[cell]);
  const points = distinct(near.flatMap((cell) => CORNERS.map((corner) => pointOf(cell, corner))));
  const isOuter = (cell: Cell): boolean => SIDES.some((side) => !rooms[neighbour(cell, side)]);
  return [
    ...cells.filter(isOuter).map((cell) => ({
      key: cell,
      art: glowArt('#1f3d4d'),
      ...worldOf(cell),
      scale: 3,
      alpha: 0.55,
    })),
    ...points.map((point) => ({ key: point, art: GRID_POINT, ...worldOf(point) })),
  ];
}

/** The unbuilt ground: the cells that could be built on, lit through the openings that face them. */
export function groundPieces(board: Board): Piece[] {
  const cells = Object.keys(board.rooms);
  const gaps = cells.flatMap((cell) => frontierOf(board, cell).map((to) => ({ cell, to })));
  const spills = gaps.map(({ cell, to }) => {
    const side = required(sideToward(cell, to), 'side');
    const edge = edgeOf(cell, side);
    return {
      key: edge,
      art: LIGHT_SPILL,
      ...worldOf(edge),
      rotation: (SIDES.indexOf(side) * Math.PI) / 2,
    };
  });
  const corners = labOpenings(board).map(({ cell, corner }) => ({
    key: `${corner} ${cell}`,
    art: MISSING_CORNER,
    ...worldOf(cell),
    rotation: (CORNERS.indexOf(corner) * Math.PI) / 2,
  }));
  return [
    ...distinct(gaps.map(({ to }) => to)).map((cell) => ({
      key: `unbuilt ${cell}`,
      art: UNBUILT,
      ...worldOf(cell),
    })),
    ...cells.map((cell) => ({ key: cell, art: FOOTING, ...worldOf(cell), ...LANDING })),
    ...spills,
    ...corners,
  ];
}

/** A card comes up from the display below, and drops into its cell. */
export function roomPieces(board: Board): Piece[] {
  return Object.entries(board.rooms).map(([cell, room]) => {
    const place = worldOf(cell);
    const enterFrom = { ...LANDING.enterFrom, y: place.y + 50, rotation: -0.15 };
    return {
      key: cell,
      art: roomArt(room, drawnOpenings(board, cell)),
      ...place,
      ...LANDING,
      enterFrom,
    };
  });
}

const SCENARIO_FEATURES = {
  reboot: 'computer',
  saveTheChild: 'nursery',
  captive: 'captive',
} as const;

function featureOf(board: Board, cell: Cell, { kind, symbol, trap }: Room): Feature | undefined {
  if (symbol === 'computer' && board.demands.reboot?.state === 'met') return 'shutDown';
  if (kind === 'scenario') return SCENARIO_FEATURES[scenarioOf(board, cell)];
  return kind === 'start' || kind === 'exit' ? kind : (symbol ?? trap);
}

/** A room's symbol steps aside, into a corner, for whatever stands in the room. */
function markings(board: Board, cell: Cell, room: Room): Piece[] {
  const pieces: Piece[] = [];
  const feature = featureOf(board, cell, room);
  const occupied =
    heroesIn(board, cell).length + groupIn(board, cell).length > 0 ||
    board.antidote.cell === cell ||
    board.child?.cell === cell;
  if (room.calm) {
    const billowing = { enterFrom: { scale: 0.2, rotation: -1 }, exitTo: { scale: 1.3, alpha: 0 } };
    pieces.push({
      key: `smoke ${cell}`,
      art: SMOKE,
      ...worldOf(cell),
      ...billowing,
      duration: 500,
    });
  }
  if (feature) {
    const place = occupied ? { ...worldOf(cell, -36, -36), scale: 0.5 } : worldOf(cell);
    pieces.push({ key: `feature ${cell}`, art: featureArt(feature), ...place, duration: 120 });
  }
  if (explosivesIn(room) > 0) {
    const art = explosivesArt(explosivesIn(room), room.armed > 0);
    pieces.push({ key: `explosives ${cell}`, art, ...worldOf(cell, 33, -33), ...LANDING });
  }
  if (room.searchedBy !== undefined) {
    const art = badgeArt({ outline: ICONS.search }, PALETTE.resources);
    pieces.push({ key: `searched ${cell}`, art, ...worldOf(cell, 39, 18), scale: 0.7 });
  }
  return pieces;
}

/** Edges between east and west neighbours have a half x, and their tokens stand upright. */
export function edgeRotation(edge: EdgeId): number {
  return Number.isInteger(positionOf(edge).x) ? 0 : Math.PI / 2;
}

function edgePieces(edge: EdgeId, { kind, closed = false, bars = 0 }: EdgeToken): Piece[] {
  const art = kind === 'breach' ? BREACH : kind === 'door' ? doorArt(closed) : barrierArt(bars);
  const token = { key: edge, art, ...worldOf(edge), rotation: edgeRotation(edge), ...LANDING };
  if (kind !== 'barrier' && !closed) return [token];
  const content = closed ? { outline: ICONS.padlock } : { text: String(barrierWorth(bars)) };
  const badge = badgeArt(content, PALETTE.text);
  return [token, { key: `badge ${edge}`, art: badge, ...worldOf(edge), scale: 0.8 }];
}

/** All that is printed on the rooms or fixed to them. */
export function fixturePieces(board: Board): Piece[] {
  const labs = Object.entries(board.labs)
    .filter(([, { cluesPaid }]) => cluesPaid > 0)
    .map(([point]) => ({
      key: `lab ${point}`,
      art: COMPLETED_LAB,
      ...worldOf(point),
      enterFrom: { scale: 2.5, alpha: 0.2 },
      duration: 500,
    }));
  return [
    ...labs,
    ...Object.entries(board.rooms).flatMap(([cell, room]) => markings(board, cell, room)),
    ...Object.entries(board.edges).flatMap(([edge, token]) => edgePieces(edge, token)),
  ];
}

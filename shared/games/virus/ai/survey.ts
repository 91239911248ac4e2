import { required } from '#shared/lists.ts';
import type { Board, Creature, Hero, Room } from '../board.ts';
import { attackBy } from '../combat/combat.ts';
import { roomBonus } from '../creatures/pace.ts';
import { SEARCH_POINTS } from '../economy/income.ts';
import { ALL_CELLS, type Cell, CORNERS, edgeOf, neighbour, SIDES } from '../map/grid.ts';
import { trapHarm } from '../map/hazards.ts';
import { anyHasPower, groupCells, groupIn, heroesInside, spacesTakenBy } from '../map/occupants.ts';
import { stationIn } from '../map/room-legality.ts';
import { effect } from '../turn/effects.ts';
import { teleportsFrom } from '../variants/extras.ts';
import { Distances } from './distances.ts';
import {
  BLANK,
  faceLike,
  type Pack,
  QUARTERS,
  type Quarter,
  quarterOn,
  Spot,
} from './map-graph.ts';

const INDEXES = new Map(ALL_CELLS.map((cell, index) => [cell, index]));
const NEIGHBOURS = ALL_CELLS.map((cell) =>
  SIDES.map((side) => INDEXES.get(neighbour(cell, side)) ?? -1),
);
/** A cell and a side for each edge. */
const EDGES = new Map(
  ALL_CELLS.flatMap((cell) =>
    SIDES.map((side, quarter) => [edgeOf(cell, side), { cell, side: quarterOn(quarter, 0) }]),
  ),
);

export function packOf(board: Board, creatures: readonly Creature[]): Pack {
  const runners = Number(anyHasPower(creatures, 'dog')) + Number(anyHasPower(creatures, 'swift'));
  return {
    creatures,
    damage: attackBy(board, creatures).damage,
    spaces: spacesTakenBy(creatures),
    steps: effect(board, 'creaturesFrozen')
      ? 0
      : board.level + runners + effect(board, 'creatureSteps'),
  };
}

/** The public board, as one hero sees it, in the form that planning needs. */
export class Survey {
  readonly spots = ALL_CELLS.map((cell, index) => new Spot(cell, index));
  readonly rooms: Spot[] = [];
  private readonly distances = new Map<Cell, Distances>();
  private visits = 0;

  constructor(
    readonly board: Board,
    readonly hero: Hero,
  ) {
    const outside = new Spot('', -1);
    for (const spot of this.spots) {
      const indexes = NEIGHBOURS[spot.index] ?? [];
      for (const side of QUARTERS) {
        const index = indexes[side] ?? -1;
        spot.around[side] = index < 0 ? outside : (this.spots[index] ?? outside);
      }
    }
    for (const cell in board.rooms) this.build(this.at(cell), required(board.rooms[cell], 'room'));
    for (const [edge, token] of Object.entries(board.edges)) {
      const { cell, side } = required(EDGES.get(edge), 'edge');
      const mark = (spot: Spot, quarter: Quarter): void => {
        const [face, bit] = [faceLike(spot.face), 1 << quarter];
        if (token.kind === 'breach') face.breaches |= bit;
        if (token.kind === 'door') face.doors |= bit;
        if (token.closed || token.kind === 'barrier') face.shut |= bit;
        if (token.kind === 'barrier') face.bars |= (token.bars ?? 0) << (2 * quarter);
        spot.face = face;
      };
      mark(this.at(cell), side);
      mark(this.at(cell).around[side], quarterOn(side, 2));
    }
    for (const cell of groupCells(board))
      this.at(cell).face.pack = packOf(board, groupIn(board, cell));
    for (const other of heroesInside(board)) {
      if (other.seat === hero.seat) continue;
      this.at(other.cell).company += 1;
      if (other.carriesMorbo || hero.carriesMorbo) this.at(other.cell).contagion += 1;
    }
  }

  at(cell: Cell): Spot {
    return required(this.spots[INDEXES.get(cell) ?? -1], 'spot');
  }

  distancesTo(cell: Cell): Distances {
    const known = this.distances.get(cell) ?? new Distances(this, [[this.at(cell), 0]]);
    this.distances.set(cell, known);
    return known;
  }

  /** A mark for `Spot.visit` that no spot has yet. */
  newVisit(): number {
    this.visits += 1;
    return this.visits;
  }

  private build(spot: Spot, room: Room): void {
    const { board, hero } = this;
    const explored = room.exploredBy === hero.seat ? 1 + effect(board, 'explorePoints') : 0;
    spot.room = room;
    spot.face = faceLike(BLANK, {
      built: true,
      openings: room.openings,
      colour: room.colour,
      lab: room.lab && quarterOn(CORNERS.indexOf(room.lab), 0),
      station: stationIn(room),
      bonus: roomBonus(room),
      points: explored + (room.searchedBy === hero.seat ? SEARCH_POINTS : 0),
      marked: room.cubes[hero.seat] !== undefined,
      searched: room.searchedBy !== undefined,
      activations: room.activations,
      explosives: room.armed + (room.planted[hero.seat] ?? 0),
    });
    if (room.trap === 'laser') spot.damage = trapHarm(board, hero);
    if (room.trap === 'gas') spot.wounds = trapHarm(board, hero);
    if (room.symbol === 'teleport')
      spot.links = teleportsFrom(board, spot.cell).map((cell) => this.at(cell));
    this.rooms.push(spot);
  }
}

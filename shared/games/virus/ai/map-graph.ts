// The map as linked spots, which a search can walk thousands of times for one decision.

import type { Creature, Room } from '../board.ts';
import { barrierWorth } from '../creatures/passage.ts';
import type { Cell } from '../map/grid.ts';
import type { Station } from '../map/room-legality.ts';
import type { RoomColour } from '../vocabulary.ts';

/** An index into `SIDES`. The corner of the same number lies clockwise of that side. */
export type Quarter = 0 | 1 | 2 | 3;
export const QUARTERS: readonly Quarter[] = [0, 1, 2, 3];

export function quarterOn(quarter: number, turns: number): Quarter {
  return ((quarter + turns) & 3) as Quarter;
}

/** What is in a cell. Sets of sides are bits, as in `Openings`. */
export interface Face {
  built: boolean;
  openings: number;
  breaches: number;
  doors: number;
  /** Closed doors and barriers. */
  shut: number;
  /** Of the barriers, two bits for each side. */
  bars: number;
  colour: RoomColour | undefined;
  lab: Quarter | undefined;
  station: Station | undefined;
  /** The steps that a group gains here. */
  bonus: number;
  /** The hero's points here this turn (V-60), and whether their cubes lie here (V-56). */
  points: number;
  marked: boolean;
  searched: boolean;
  activations: number;
  explosives: number;
  pack: Pack | undefined;
}

/** Creatures that stand together. */
export interface Pack {
  creatures: readonly Creature[];
  damage: number;
  spaces: number;
  steps: number;
}

export const BLANK: Face = {
  built: false,
  openings: 0,
  breaches: 0,
  doors: 0,
  shut: 0,
  bars: 0,
  colour: undefined,
  lab: undefined,
  station: undefined,
  bonus: 0,
  points: 0,
  marked: false,
  searched: false,
  activations: 0,
  explosives: 0,
  pack: undefined,
};

/**
 * A face with some things changed. It is written out because each spread would give V8 a shape of
 * its own, and reading faces of many shapes slows the whole search.
 */
export function faceLike(face: Face, changes?: Partial<Face>): Face {
  const copy: Face = {
    built: face.built,
    openings: face.openings,
    breaches: face.breaches,
    doors: face.doors,
    shut: face.shut,
    bars: face.bars,
    colour: face.colour,
    lab: face.lab,
    station: face.station,
    bonus: face.bonus,
    points: face.points,
    marked: face.marked,
    searched: face.searched,
    activations: face.activations,
    explosives: face.explosives,
    pack: face.pack,
  };
  return Object.assign(copy, changes);
}

const NO_LINKS: readonly Spot[] = [];

export class Spot {
  face = BLANK;
  /** The room as it really is. A plan changes only the face. */
  room: Room | undefined = undefined;
  around: [Spot, Spot, Spot, Spot] = [this, this, this, this];
  /** The damage, and the wounds that no shield stops, of stepping in. */
  damage = 0;
  wounds = 0;
  /** Other heroes. */
  company = 0;
  /** The wounds that Morbo would deal to either side, if the hero stopped here (VV-21). */
  contagion = 0;
  /** VV-18 */
  links: readonly Spot[] = NO_LINKS;
  /** The search that last came by, so that none needs a set of its own. */
  visit = 0;

  constructor(
    readonly cell: Cell,
    /** Off the map it is -1. */
    readonly index: number,
  ) {}

  hasGap(side: Quarter): boolean {
    return (((this.face.openings | this.face.breaches) >> side) & 1) === 1;
  }

  isShut(side: Quarter): boolean {
    return ((this.face.shut >> side) & 1) === 1;
  }

  /** V-55: the largest group that this side stops, with one hero on this spot or none. */
  worthAgainst(side: Quarter, hasHero: boolean): number {
    if (!this.isShut(side)) return 0;
    if ((this.face.doors >> side) & 1) return 1 + Number(hasHero);
    return barrierWorth((this.face.bars >> (2 * side)) & 3);
  }

  isConnected(side: Quarter): boolean {
    const next = this.around[side];
    return next.face.built && this.hasGap(side) && next.hasGap(quarterOn(side, 2));
  }

  /** Whether a hero could cross this side, once whichever cell is empty has the right card. */
  leadsOn(side: Quarter): boolean {
    const next = this.around[side];
    if (next.index < 0 || (this.face.built && !this.hasGap(side))) return false;
    return !next.face.built || next.hasGap(quarterOn(side, 2));
  }
}

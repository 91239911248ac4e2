import { clauses } from '#client/kit/grammar.ts';
import type { Side } from '#shared/games/virus/map/grid.ts';
import type { Demand, RoomColour } from '#shared/games/virus/vocabulary.ts';
import { COLOURS, SIDES } from '../nouns.ts';

export interface Offset {
  east: number;
  north: number;
}

/** Its offset is counted from Start. A room with no colour is a trap. */
export type Place =
  | { kind: 'start' }
  | { kind: 'exit'; first: boolean }
  | { kind: 'room'; colour: RoomColour | undefined; offset: Offset }
  | { kind: 'scenario'; demand: Demand; offset: Offset }
  | { kind: 'empty'; offset: Offset };

const SCENARIO_ROOMS: Record<Demand, string> = {
  reboot: 'Computer',
  saveTheChild: 'Child’s',
  captive: 'Captive’s',
};

export function bearing({ east, north }: Offset): string {
  const along = (steps: number, less: Side, more: Side): string | false =>
    steps !== 0 && `${Math.abs(steps)} ${SIDES[steps < 0 ? less : more]}`;
  return clauses([along(east, 'west', 'east'), along(north, 'south', 'north')]) || 'in your room';
}

/** "the red room 2 west, 1 north" */
export function placeName(place: Place): string {
  switch (place.kind) {
    case 'start':
      return 'Start';
    case 'exit':
      return place.first ? 'Exit A' : 'Exit B';
    case 'room':
      return `the ${place.colour ? COLOURS[place.colour] : 'trap'} room ${bearing(place.offset)}`;
    case 'scenario':
      return `the ${SCENARIO_ROOMS[place.demand]} room ${bearing(place.offset)}`;
    case 'empty':
      return `the empty cell ${bearing(place.offset)}`;
  }
}

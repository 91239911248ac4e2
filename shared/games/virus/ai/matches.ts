// V-71 over spots, so that a plan can ask what its rooms would do to the search.
import { isActive } from '../clues/clues.ts';
import { type Clue, clueNumbered, ZONES } from '../content/clues.ts';
import { ROOM_SPACES } from '../limits.ts';
import { hasColour } from '../map/colours.ts';
import { positionOf } from '../map/grid.ts';
import type { Colour } from '../vocabulary.ts';
import type { Spot } from './map-graph.ts';
import type { Survey } from './survey.ts';

export function sidesIn(sides: number): number {
  return (sides & 1) + ((sides >> 1) & 1) + ((sides >> 2) & 1) + ((sides >> 3) & 1);
}

export function activeClues({ board }: Survey, numbers: readonly number[]): Clue[] {
  return numbers.map(clueNumbered).filter((clue) => isActive(board, clue));
}

/** The rooms of a colour that this spot would join, up to two steps away. */
function groupBeside(spot: Spot, colour: Colour): number {
  let found = 0;
  for (const next of spot.around) {
    if (!hasColour(next.face, colour)) continue;
    found += 1;
    for (const beyond of next.around)
      if (beyond !== spot && hasColour(beyond.face, colour)) found += 1;
  }
  return found;
}

/** For an empty cell, whether the right card would make it hold. */
function holdsAt(spot: Spot, clue: Clue): boolean {
  const { face, around } = spot;
  switch (clue.kind) {
    case 'openings':
      return face.built
        ? sidesIn(face.openings | face.breaches) === clue.openings
        : mayOpen(spot, clue.openings);
    case 'group':
      return (!face.built || hasColour(face, clue.colour)) && groupBeside(spot, clue.colour) >= 2;
    case 'token':
      return sidesIn(clue.token === 'door' ? face.doors : face.breaches) === 1;
    case 'besideTrap':
      return around.some(({ room }) => room?.kind === 'trap');
    case 'filled':
      return face.pack?.spaces === ROOM_SPACES;
    case 'zone':
      return ZONES[clue.zone](positionOf(spot.cell));
    case 'beside':
      return around.some((next) => hasColour(next.face, clue.colour));
    case 'empty':
      return !face.pack;
  }
}

function mayOpen(spot: Spot, openings: number): boolean {
  let [least, most] = [0, 4];
  spot.around.forEach((next, side) => {
    if (!next.face.built) return;
    if ((next.face.openings >> ((side + 2) & 3)) & 1) least += 1;
    else most -= 1;
  });
  return least <= openings && openings <= most;
}

function holdAt(spot: Spot, clues: readonly Clue[]): boolean {
  for (const clue of clues) if (!holdsAt(spot, clue)) return false;
  return true;
}

/** V-70 */
export function isMatch(spot: Spot, clues: readonly Clue[]): boolean {
  const candidate = spot.face.colour !== undefined || spot.room?.kind === 'trap';
  return candidate && holdAt(spot, clues);
}

/** The cards to lay around an empty cell before one laid in it can match. Some never can. */
export function cardsShort(site: Spot, clues: readonly Clue[]): number {
  let cards = 0;
  for (const clue of clues) {
    if (holdsAt(site, clue)) continue;
    if (clue.kind === 'beside') cards += 1;
    else if (clue.kind === 'group') cards += 2 - groupBeside(site, clue.colour);
    else return Number.POSITIVE_INFINITY;
  }
  return cards;
}

/** The empty cells in which the room that the clues describe could be built. */
export function sitesOf({ spots }: Survey, clues: readonly Clue[]): Spot[] {
  return spots.filter((spot) => !spot.face.built && Number.isFinite(cardsShort(spot, clues)));
}

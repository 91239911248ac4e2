import type { RoomColour, Shape } from '../../vocabulary.ts';
import { labAt } from '../lab-sites.ts';
import { faceLike, QUARTERS, quarterOn, type Spot } from '../map-graph.ts';
import { sidesIn } from '../matches.ts';
import type { PositionWorth } from '../position-worth.ts';
import { SEARCH, WORTH } from '../weights.ts';
import type { Turning } from './hand.ts';
import type { SearchNode } from './search-node.ts';
import { incomeFrom, matchesAround } from './yields.ts';

/** Cards with more openings fit in more places, so they are kept longer. */
const SHAPE_WORTH: Record<Shape, number> = {
  deadEnd: -1,
  straight: 0,
  bend: 0.3,
  tee: 1,
  cross: 1,
};

export interface Laying {
  turning: Turning;
  /** The sides that must be breached. */
  breaches: number;
  income: number;
  matches: number;
  /** As in a `SearchNode`. */
  gained: number;
  promised: number;
  /** A quick guess at its hope, by which only the best few are made into nodes. */
  rank: number;
}

function addLab(position: PositionWorth, node: SearchNode, spot: Spot, laying: Laying): void {
  const { lab: corner, colour } = laying.turning.face;
  if (corner === undefined || !position.wantsLabs) return;
  const { marks, free, oneColour } = labAt(spot, corner, colour);
  const missing = position.marksNeeded - marks;
  const double = Number(oneColour && marks === Math.max(3, position.marksNeeded));
  laying.gained += (Number(missing === 0) + double * 0.8) * position.clueWorth - WORTH.labCard;
  if (missing <= 0 || missing > free) return;
  laying.gained += WORTH.looseMark * marks;
  if (missing < Math.min(node.labCards, node.cubes))
    laying.promised = (position.clueWorth * marks) / position.marksNeeded;
}

/** The best few ways to lay a card in an empty spot. */
export function layingsAt(
  position: PositionWorth,
  turnings: Turning[],
  node: SearchNode,
  spot: Spot,
): Laying[] {
  const { survey, clues, toGoal, pull } = position;
  const empty = spot.face;
  // V-18: the sides that have a neighbour, and those of them that must be open.
  let [fixed, wanted] = [0, 0];
  for (const side of QUARTERS) {
    const { built, openings } = spot.around[side].face;
    if (!built || (empty.breaches >> side) & 1) continue;
    fixed |= 1 << side;
    wanted |= ((openings >> quarterOn(side, 2)) & 1) << side;
  }
  const mayBreach = node.fight ? 0 : Math.min(node.breaches, node.cubes - 1);
  const seeking = clues.length > 0 && node.matches !== 1;
  const matchesBefore = seeking ? matchesAround(position, spot) : 0;
  const incomes: Partial<Record<RoomColour, number>> = {};
  const best: Laying[] = [];
  for (const turning of turnings) {
    if (node.laid & turning.bit || (node.laid & turning.twin) !== turning.twin) continue;
    const breaches = (turning.face.openings ^ wanted) & fixed;
    if (breaches && (sidesIn(breaches) > mayBreach || breaches & (empty.doors | empty.shut)))
      continue;
    const { card, face } = turning;
    const income = incomes[card.colour] ?? incomeFrom(survey, spot, face);
    incomes[card.colour] = income;
    const gained = -position.cardWorth - SHAPE_WORTH[card.shape] - face.bonus;
    const laying = {
      turning,
      breaches,
      income,
      matches: node.matches,
      gained,
      promised: 0,
      rank: 0,
    };
    addLab(position, node, spot, laying);
    if (position.isBleeding && face.station === 'firstAid' && node.cubes > 1)
      laying.promised = WORTH.firstAid;

    spot.face = empty.breaches ? faceLike(face, { breaches: empty.breaches }) : face;
    if (seeking) {
      const added = matchesAround(position, spot) - matchesBefore;
      laying.matches += added;
      if (laying.matches === 1) laying.gained += WORTH.antidoteFound;
      else if (node.matches > 0) laying.gained -= added * WORTH.extraMatch;
      // Several at once are progress only for a colour group, which needs a further clue anyway.
      else if (added > 0) laying.gained += WORTH.clue * (position.wantsLabs ? 0.7 : -0.5);
    }
    let free = 0;
    for (const side of QUARTERS) if (!spot.around[side].face.built && spot.leadsOn(side)) free += 1;
    const onward = laying.matches === 1 && seeking ? 0 : toGoal.onFrom(spot, 2);
    const prepares =
      position.goal.purpose === 'site' &&
      clues.some((clue) => 'colour' in clue && clue.colour === card.colour);
    spot.face = empty;
    laying.rank =
      laying.gained +
      laying.promised +
      income * position.incomeWorth -
      pull * onward +
      (free > 0 ? 4 + free * 0.8 + Number(prepares) * pull * 2 : 0) -
      sidesIn(breaches) * (WORTH.token + WORTH.cube);
    const place = best.findIndex(({ rank }) => rank < laying.rank);
    if (place >= 0) best.splice(place, 0, laying);
    else best.push(laying);
    if (best.length > SEARCH.layings) best.pop();
  }
  return best;
}

import { count } from '#shared/lists.ts';
import { foesOf, isInCombat, priceOfFlight } from '../../combat/combat.ts';
import type { Action } from '../../commands.ts';
import { debtOf } from '../../creatures/breeding.ts';
import { mapIncome } from '../../economy/income.ts';
import { MOST_BARS } from '../../limits.ts';
import { healthOf } from '../../map/occupants.ts';
import { spareOf } from '../../variants/demands.ts';
import { isVisit } from '../goals.ts';
import { QUARTERS } from '../map-graph.ts';
import { isMatch } from '../matches.ts';
import type { PositionWorth } from '../position-worth.ts';
import { packOf } from '../survey.ts';
import { isAlive, SEARCH } from '../weights.ts';
import { type Turning, turningsOf } from './hand.ts';
import { layingsAt } from './laying.ts';
import { rate } from './rating.ts';
import { offerRoomActions } from './room-actions.ts';
import { actionsOf, enter, leave, type Offer, type SearchNode, undoEdits } from './search-node.ts';
import { afterLaying, afterMove, isEnterable } from './steps.ts';

function firstNode(position: PositionWorth, mayThrow: boolean): SearchNode {
  const { board, hero, survey, clues } = position;
  const { stock } = hero;
  const foes = foesOf(board, hero);
  const flight = priceOfFlight(board, foes, hero);
  return {
    before: undefined,
    action: undefined,
    edits: [],
    at: survey.at(hero.cell),
    cubes: stock.cube,
    spent: hero.spentPile,
    bullets: stock.bullet,
    shields: stock.shield,
    breaches: stock.breach,
    doors: stock.door,
    bars: stock.barrier > 0 ? Math.min(stock.bar, MOST_BARS) : 0,
    explosives: spareOf(board, hero, 'explosive'),
    adrenaline: stock.adrenaline,
    health: healthOf(hero),
    doses: hero.adrenalineUsed,
    laid: 0,
    labCards: position.labCards,
    income: mapIncome(board, hero.seat),
    owed: debtOf(board, hero.seat).colours.length,
    matches: clues.length > 0 ? count(survey.rooms, (room) => isMatch(room, clues)) : 0,
    fight: isInCombat(board, hero)
      ? { pack: packOf(board, foes), flight, thrown: !mayThrow || foes.length === 0 }
      : undefined,
    hasShot: false,
    achieved: isVisit(position.goal) && position.goalSpot?.cell === hero.cell,
    last: false,
    gained: 0,
    promised: 0,
    worth: 0,
    hope: 0,
  };
}

function offerSteps(
  position: PositionWorth,
  turnings: Turning[],
  node: SearchNode,
  offer: Offer,
): void {
  const { at } = node;
  if (node.cubes === 0) return;
  for (const to of at.links) if (isEnterable(to)) offer(afterMove(position, node, to, 'teleport'));
  for (const side of QUARTERS) {
    const to = at.around[side];
    if (!at.leadsOn(side) || at.isShut(side)) continue;
    if (to.face.built) {
      if (isEnterable(to)) offer(afterMove(position, node, to));
    } else if (to.cell !== position.board.labSite) {
      for (const laying of layingsAt(position, turnings, node, to))
        offer(afterLaying(position, node, to, laying));
    }
  }
}

/** Keeps the beam in order, and to two nodes in any one room. */
function admit(beam: SearchNode[], node: SearchNode): void {
  const rank = beam.findIndex(({ hope }) => hope < node.hope);
  beam.splice(rank < 0 ? beam.length : rank, 0, node);
  const third = beam.filter(({ at }) => at === node.at)[2];
  if (third) beam.splice(beam.indexOf(third), 1);
  if (beam.length > SEARCH.width) beam.pop();
}

function cardsIn(laid: number): number {
  return laid === 0 ? 0 : (laid & 1) + cardsIn(laid >> 1);
}

/** The best way found to spend the rest of the turn, by a beam search over the hero's own actions. */
export function planTurn(position: PositionWorth, mayThrow = true): Action[] {
  const turnings = turningsOf(position);
  const bars = { worth: Number.NEGATIVE_INFINITY, hope: Number.NEGATIVE_INFINITY };
  let best = firstNode(position, mayThrow);
  rate(position, best, bars);
  let next = [best];
  let rated = 0;
  const offer: Offer = (node) => {
    bars.worth = best.worth;
    bars.hope = next[SEARCH.width - 1]?.hope ?? Number.NEGATIVE_INFINITY;
    rate(position, node, bars);
    undoEdits(node);
    rated += 1;
    // V-77: a refill that takes the last card ends the game.
    const emptiesDeck =
      node.laid > 0 && !position.isLastTurn && cardsIn(node.laid) >= position.cardsToSpare;
    if (node.worth > best.worth && (node.last || !emptiesDeck)) best = node;
    if (!node.last && isAlive(node.health) && node.hope > bars.hope) admit(next, node);
  };
  while (next.length > 0 && !best.last && rated < SEARCH.nodes) {
    const beam = next;
    next = [];
    for (const node of beam) {
      enter(node);
      offerSteps(position, turnings, node, offer);
      offerRoomActions(position, node, offer);
      leave(node);
    }
  }
  return actionsOf(best);
}

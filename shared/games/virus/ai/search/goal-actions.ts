// The nodes that pursuing a goal within a room leads to.

import { SEARCH_POINTS } from '../../economy/income.ts';
import { cubeCost } from '../../heroes/action-cost.ts';
import { AMMO_BULLETS, MOST_NET_CARDS } from '../../limits.ts';
import { START } from '../../map/grid.ts';
import { ACTIVATIONS_A_TURN } from '../../map/room-legality.ts';
import { effect } from '../../turn/effects.ts';
import { isStillNeeded } from '../demands.ts';
import { isVisit } from '../goals.ts';
import { faceLike } from '../map-graph.ts';
import type { PositionWorth } from '../position-worth.ts';
import { isAlive, WORTH } from '../weights.ts';
import { edit, type Offer, type SearchNode } from './search-node.ts';
import { afterAction, departure } from './steps.ts';
import { measureGroup } from './yields.ts';

const ENOUGH_BULLETS = 10;
/** With fewer cards to spare than this, a Net room is left alone. */
const DECK_TO_SPARE = 20;
const GROUP_WORTH_SEARCHING = 3;

/** Besides the bullets of an Ammo room, which the node holds. Nothing if it would be of no use. */
function worthOfStation(
  { board, hero, wantsLabs, cardsToSpare }: PositionWorth,
  { at, bullets }: SearchNode,
): number | undefined {
  const { station, activations } = at.face;
  if (effect(board, 'stationsOff') || activations >= ACTIVATIONS_A_TURN) return undefined;
  if (station === 'ammo')
    return bullets < ENOUGH_BULLETS && board.shop.bullet >= AMMO_BULLETS * (activations + 1)
      ? 0
      : undefined;
  if (station === 'net')
    return wantsLabs &&
      cardsToSpare > DECK_TO_SPARE &&
      hero.netCards.length + 2 * activations < MOST_NET_CARDS - 1
      ? WORTH.labCard
      : undefined;
  const deep = hero.wounds.filter((wound) => wound.deep).length;
  const treated = activations - (at.room?.activations ?? 0);
  return station === 'firstAid' && deep > treated ? WORTH.firstAid : undefined;
}

export function offerGoalActions(position: PositionWorth, before: SearchNode, offer: Offer): void {
  const { board, hero, goal, goalSpot } = position;
  const { at, achieved } = before;
  const cubes = before.fight ? 2 : 1;
  const carrying =
    goal.purpose === 'home' ||
    (achieved && goal.purpose !== 'exit' && !isVisit(goal) && !isStillNeeded(board, hero));
  if (carrying && at.cell === START && board.wayOpen) {
    const node = departure(before, { type: 'leave' }, 1);
    node.last = true;
    node.gained += isAlive(node.health) ? WORTH.victory : -WORTH.victory;
    offer(node);
  }
  const fetching = goal.purpose === 'antidote' || goal.purpose === 'cover';
  if (at === goalSpot && !achieved && fetching) {
    const node = afterAction(before, { type: 'takeAntidote' }, 1);
    node.achieved = true;
    node.gained += WORTH.antidoteTaken;
    offer(node);
  }
  if (before.cubes < cubes) return;
  if (at === goalSpot && !achieved && goal.purpose === 'exit' && position.mayOpen) {
    const node = afterAction(before, { type: 'activate' }, cubes);
    node.achieved = true;
    node.gained += WORTH.wayOpened;
    offer(node);
  }
  const worth = at.face.station ? worthOfStation(position, before) : undefined;
  if (worth !== undefined) {
    const node = afterAction(before, { type: 'activate' }, cubes);
    node.gained += worth;
    if (at.face.station === 'ammo') node.bullets += AMMO_BULLETS;
    edit(node, at, faceLike(at.face, { activations: at.face.activations + 1 }));
    offer(node);
  }
}

export function offerSearch(position: PositionWorth, before: SearchNode, offer: Offer): void {
  const { board, hero } = position;
  const { at } = before;
  if (before.fight || !at.face.colour || at.face.searched) return;
  const searching = cubeCost(board, hero, { type: 'search' });
  if (before.cubes < searching || position.isLastTurn) return;
  const [size] = measureGroup(at, position.survey.newVisit());
  if (size < GROUP_WORTH_SEARCHING) return;
  const node = afterAction(before, { type: 'search' }, searching);
  node.income += size * SEARCH_POINTS;
  edit(node, at, faceLike(at.face, { searched: true, points: at.face.points + SEARCH_POINTS }));
  offer(node);
}

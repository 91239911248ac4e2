// The stages that an errand within a room leads to.

import { effect } from '../../effects.ts';
import { START } from '../../grid.ts';
import { SEARCH_POINTS } from '../../income.ts';
import { cubeCost } from '../../legality/cost.ts';
import { ACTIVATIONS_A_TURN } from '../../legality/rooms.ts';
import { AMMO_BULLETS, MOST_NET_CARDS } from '../../limits.ts';
import { isVisit } from '../aims.ts';
import { isStillNeeded } from '../demands.ts';
import type { Prospect } from '../prospect.ts';
import { isAlive, WORTH } from '../worth.ts';
import { edit, type Offer, type Stage } from './stage.ts';
import { deed, departure } from './steps.ts';
import { measureGroup } from './yields.ts';

const ENOUGH_BULLETS = 10;
/** With fewer cards to spare than this, a Net room is left alone. */
const DECK_TO_SPARE = 20;
const GROUP_WORTH_SEARCHING = 3;

/** Besides the bullets of an Ammo room, which the stage holds. Nothing if it would be of no use. */
function worthOfStation(
  { board, hero, wantsLabs, cardsToSpare }: Prospect,
  { at, bullets }: Stage,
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

export function offerErrands(prospect: Prospect, before: Stage, offer: Offer): void {
  const { board, hero, aim, goal } = prospect;
  const { at, achieved } = before;
  const cubes = before.fight ? 2 : 1;
  const carrying =
    aim.purpose === 'home' ||
    (achieved && aim.purpose !== 'exit' && !isVisit(aim) && !isStillNeeded(board, hero));
  if (carrying && at.cell === START && board.wayOpen) {
    const stage = departure(before, { type: 'leave' }, 1);
    stage.last = true;
    stage.gained += isAlive(stage.health) ? WORTH.victory : -WORTH.victory;
    offer(stage);
  }
  if (before.cubes < cubes) return;
  const fetching = aim.purpose === 'antidote' || aim.purpose === 'cover';
  if (at === goal && !achieved && (fetching || (aim.purpose === 'exit' && prospect.mayOpen))) {
    const stage = deed(before, { type: fetching ? 'takeAntidote' : 'activate' }, cubes);
    stage.achieved = true;
    stage.gained += fetching ? WORTH.antidoteTaken : WORTH.wayOpened;
    offer(stage);
  }
  const worth = at.face.station ? worthOfStation(prospect, before) : undefined;
  if (worth !== undefined) {
    const stage = deed(before, { type: 'activate' }, cubes);
    stage.gained += worth;
    if (at.face.station === 'ammo') stage.bullets += AMMO_BULLETS;
    edit(stage, at, { ...at.face, activations: at.face.activations + 1 });
    offer(stage);
  }
}

export function offerSearch(prospect: Prospect, before: Stage, offer: Offer): void {
  const { board, hero } = prospect;
  const { at } = before;
  if (before.fight || !at.face.colour || at.face.searched) return;
  const searching = cubeCost(board, hero, { type: 'search' });
  if (before.cubes < searching || prospect.isLastTurn) return;
  const [size] = measureGroup(at, prospect.survey.newVisit());
  if (size < GROUP_WORTH_SEARCHING) return;
  const stage = deed(before, { type: 'search' }, searching);
  stage.income += size * SEARCH_POINTS;
  edit(stage, at, { ...at.face, searched: true, points: at.face.points + SEARCH_POINTS });
  offer(stage);
}

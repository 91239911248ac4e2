// The nodes that an action within a room leads to.

import { plainAttack } from '../../combat/combat.ts';
import { ADRENALINE_CUBES } from '../../limits.ts';
import { faceLike } from '../map-graph.ts';
import type { PositionWorth } from '../position-worth.ts';
import { offerGoalActions, offerSearch } from './goal-actions.ts';
import { edit, nodeAfter, type Offer, type SearchNode } from './search-node.ts';
import { offerShots } from './shots.ts';
import { afterAction } from './steps.ts';
import { offerEdgeWork, offerExplosives } from './tokens.ts';

/** Above this chance of killing every foe, a plan counts on staying in the room. */
const LIKELY = 0.6;
const NO_PRICE = { attack: plainAttack(0), wounds: 0 };

function offerThrows(position: PositionWorth, before: SearchNode, offer: Offer): void {
  const { fight, at } = before;
  if (!fight || fight.thrown) return;
  for (const { loadout, wounds, shields, clears, cost } of position.fightPlansFor(fight.pack)) {
    if (loadout.cube > before.cubes || loadout.bullet > before.bullets) continue;
    // With no cube left to flee, whatever lives through the throw strikes twice.
    const stuck = loadout.cube === before.cubes && before.adrenaline === 0;
    const node = afterAction(before, { type: 'fight', loadout, joint: false }, loadout.cube);
    node.spent += loadout.cube - 1;
    node.bullets -= loadout.bullet;
    const unshielded = Math.max(0, shields - before.shields);
    node.shields -= shields - unshielded;
    node.health -= wounds + unshielded + (stuck ? (1 - clears) * (fight.pack.damage + 0.5) : 0);
    node.gained -= cost;
    const cleared = clears >= LIKELY || (stuck && clears > 0.2);
    if (cleared) edit(node, at, faceLike(at.face, { pack: undefined }));
    node.fight = cleared ? undefined : { pack: fight.pack, flight: NO_PRICE, thrown: true };
    offer(node);
  }
}

export function offerRoomActions(position: PositionWorth, before: SearchNode, offer: Offer): void {
  if (before.adrenaline > 0 && before.cubes <= 2 && before.spent >= 3) {
    const cubes = Math.min(ADRENALINE_CUBES, before.spent);
    const node = nodeAfter(before, { type: 'useAdrenaline' }, -cubes);
    node.spent -= cubes;
    node.adrenaline -= 1;
    node.doses += 1;
    offer(node);
  }
  if (before.cubes === 0) return;
  offerThrows(position, before, offer);
  offerShots(position, before, offer);
  offerGoalActions(position, before, offer);
  offerSearch(position, before, offer);
  offerEdgeWork(before, offer);
  offerExplosives(before, offer);
}

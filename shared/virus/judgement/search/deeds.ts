// The stages that an action within a room leads to.
import { plainAttack } from '../../combat.ts';
import { ADRENALINE_CUBES } from '../../limits.ts';
import type { Prospect } from '../prospect.ts';
import { offerErrands, offerSearch } from './errands.ts';
import { edit, type Offer, type Stage, stageAfter } from './stage.ts';
import { deed } from './steps.ts';
import { offerEdgeWork, offerExplosives } from './tokens.ts';

/** Above this chance of killing every foe, a plan counts on staying in the room. */
const LIKELY = 0.6;
const NO_PRICE = { attack: plainAttack(0), wounds: 0 };

function offerThrows(prospect: Prospect, before: Stage, offer: Offer): void {
  const { fight, at } = before;
  if (!fight || fight.thrown) return;
  for (const { loadout, wounds, shields, clears, cost } of prospect.boutsWith(fight.pack)) {
    if (loadout.cube > before.cubes || loadout.bullet > before.bullets) continue;
    // With no cube left to flee, whatever lives through the throw strikes twice.
    const stuck = loadout.cube === before.cubes && before.adrenaline === 0;
    const stage = deed(before, { type: 'fight', loadout, joint: false }, loadout.cube);
    stage.spent += loadout.cube - 1;
    stage.bullets -= loadout.bullet;
    const unshielded = Math.max(0, shields - before.shields);
    stage.shields -= shields - unshielded;
    stage.health -= wounds + unshielded + (stuck ? (1 - clears) * (fight.pack.damage + 0.5) : 0);
    stage.gained -= cost;
    const cleared = clears >= LIKELY || (stuck && clears > 0.2);
    if (cleared) edit(stage, at, { ...at.face, pack: undefined });
    stage.fight = cleared ? undefined : { pack: fight.pack, flight: NO_PRICE, thrown: true };
    offer(stage);
  }
}

export function offerDeeds(prospect: Prospect, before: Stage, offer: Offer): void {
  if (before.adrenaline > 0 && before.cubes <= 2 && before.spent >= 3) {
    const cubes = Math.min(ADRENALINE_CUBES, before.spent);
    const stage = stageAfter(before, { type: 'useAdrenaline' }, -cubes);
    stage.spent -= cubes;
    stage.adrenaline -= 1;
    stage.doses += 1;
    offer(stage);
  }
  if (before.cubes === 0) return;
  offerThrows(prospect, before, offer);
  offerErrands(prospect, before, offer);
  offerSearch(prospect, before, offer);
  offerEdgeWork(before, offer);
  offerExplosives(before, offer);
}

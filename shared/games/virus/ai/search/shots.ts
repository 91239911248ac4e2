// The nodes that a shot leads to.

import { lowest } from '#shared/lists.ts';
import type { Creature } from '../../board.ts';
import { killCost, strengthOf } from '../../combat/combat.ts';
import { chanceOfAtLeast, oddsOf } from '../../combat/odds.ts';
import { shotPenalty } from '../../combat/shooting.ts';
import { canTakeAdvantage } from '../../economy/advantages.ts';
import { effect } from '../../turn/effects.ts';
import { spareOf } from '../../variants/demands.ts';
import type { Spot } from '../map-graph.ts';
import { faceLike, QUARTERS } from '../map-graph.ts';
import type { PositionWorth } from '../position-worth.ts';
import { SEARCH, WORTH } from '../weights.ts';
import { edit, type Offer, type SearchNode } from './search-node.ts';
import { afterAction } from './steps.ts';

const LOADOUTS = [
  { cube: 2, bullet: 3 },
  { cube: 3, bullet: 3 },
  { cube: 3, bullet: 5 },
  { cube: 4, bullet: 6 },
].flatMap((plain) => [0, 1].map((book) => ({ ...plain, book })));
const FARTHEST = 2;
/** How often a shot that may be mended turns out to need it. */
const MENDS_NEEDED = 0.45;

/** By loadout, penalty, mends and cost. There are a few hundred at most. */
const chances = new Map<string, number>();

function chanceToKill(loadout: number, penalty: number, mends: number, cost: number): number {
  const key = `${loadout} ${penalty} ${mends} ${cost}`;
  const chance =
    chances.get(key) ?? chanceOfAtLeast(oddsOf(LOADOUTS[loadout] ?? {}, penalty, mends), cost);
  chances.set(key, chance);
  return chance;
}

/** What killing this creature from afar is worth, in points. */
export function worthOfShooting(creature: Creature, isWithTeamMate: boolean): number {
  return WORTH.kill + strengthOf(creature).damage * (isWithTeamMate ? WORTH.rescue : WORTH.threat);
}

function offerShotsAt(
  position: PositionWorth,
  before: SearchNode,
  spot: Spot,
  distance: number,
  offer: Offer,
): void {
  const { board, hero } = position;
  const { pack } = spot.face;
  const victim = lowest(
    pack?.creatures.filter(({ boss }) => !boss) ?? [],
    (creature) => killCost(board, creature) - strengthOf(creature).damage / 10,
  );
  if (!pack || !victim || spot.room?.calm) return;
  const [penalty, mends] = [shotPenalty(board, hero, distance), Number(canTakeAdvantage(hero))];
  for (const [index, loadout] of LOADOUTS.entries()) {
    const { cube, bullet, book } = loadout;
    if (cube > before.cubes || bullet > before.bullets || book > spareOf(board, hero, 'book'))
      continue;
    const chance = chanceToKill(index, penalty, mends, killCost(board, victim));
    if (chance < SEARCH.leastChance) continue;
    const node = afterAction(before, { type: 'shoot', at: spot.cell, loadout }, cube);
    node.hasShot = true;
    node.spent += cube - 1;
    node.bullets -= bullet;
    node.gained +=
      chance * worthOfShooting(victim, spot.company > 0) -
      book * WORTH.book -
      mends * MENDS_NEEDED * WORTH.flip;
    const damage = pack.damage - chance * strengthOf(victim).damage;
    const left = {
      creatures: pack.creatures,
      damage,
      spaces: pack.spaces - chance,
      steps: pack.steps,
    };
    edit(node, spot, faceLike(spot.face, { pack: left }));
    offer(node);
  }
}

/** V-43 */
export function offerShots(position: PositionWorth, before: SearchNode, offer: Offer): void {
  const { at } = before;
  if (before.fight || before.hasShot || before.cubes < 2 || before.bullets < 3) return;
  if (effect(position.board, 'darkness') || at.room?.calm) return;
  if (at.company > 0) offerShotsAt(position, before, at, 0, offer);
  for (const side of QUARTERS) {
    let spot = at;
    for (let distance = 1; distance <= FARTHEST; distance++) {
      const isOwnBarrier = distance === 1 && !((at.face.doors >> side) & 1);
      if (!spot.isConnected(side) || (spot.isShut(side) && !isOwnBarrier)) break;
      spot = spot.around[side];
      if (!spot.face.pack) continue;
      offerShotsAt(position, before, spot, distance, offer);
      break;
    }
  }
}

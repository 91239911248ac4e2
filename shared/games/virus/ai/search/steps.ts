// The nodes that one step from room to room leads to. Each leaves its edits on the survey.

import { priceOfFlight } from '../../combat/combat.ts';
import type { Action } from '../../commands.ts';
import { ROOM_SPACES } from '../../limits.ts';
import { isVisit } from '../goals.ts';
import { faceLike, QUARTERS, type Quarter, quarterOn, type Spot } from '../map-graph.ts';
import { sidesIn } from '../matches.ts';
import type { PositionWorth } from '../position-worth.ts';
import { packOf } from '../survey.ts';
import { WORTH } from '../weights.ts';
import type { Laying } from './laying.ts';
import { edit, nodeAfter, type SearchNode } from './search-node.ts';

export function suffer(node: SearchNode, damage: number, wounds: number, piercing = 0): void {
  const shielded = Math.min(node.shields, damage - piercing);
  node.shields -= shielded;
  node.health -= damage - shielded + wounds;
}

/** The hero's cubes now lie in this room. */
export function mark(node: SearchNode): void {
  const { at } = node;
  if (at.face.marked) return;
  if (at.face.colour || at.room?.trap) node.owed += 1;
  edit(node, at, faceLike(at.face, { marked: true }));
}

export function departure(before: SearchNode, action: Action, cubes: number): SearchNode {
  const node = nodeAfter(before, action, cubes);
  if (before.fight) {
    const { attack, wounds } = before.fight.flight;
    suffer(node, attack.damage, wounds, attack.piercing);
    node.fight = undefined;
  }
  return node;
}

/** Puts a token on both sides of an edge, or takes it off. */
export function editEdge(
  node: SearchNode,
  spot: Spot,
  side: Quarter,
  sets: ('breaches' | 'doors' | 'shut')[],
  bars = 0,
): void {
  for (const [one, quarter] of [
    [spot, side],
    [spot.around[side], quarterOn(side, 2)],
  ] as const) {
    const face = faceLike(one.face);
    for (const set of sets) face[set] ^= 1 << quarter;
    face.bars = (face.bars & ~(3 << (2 * quarter))) | (bars << (2 * quarter));
    edit(node, one, face);
  }
}

export function isEnterable({ face, company }: Spot): boolean {
  return (face.pack?.spaces ?? 0) + company < ROOM_SPACES;
}

export function afterMove(
  position: PositionWorth,
  before: SearchNode,
  to: Spot,
  type: 'move' | 'teleport' = 'move',
): SearchNode {
  const { board, hero, goal } = position;
  const node = departure(before, { type, to: to.cell }, 1);
  node.at = to;
  node.promised = before.promised * 0.7;
  suffer(node, to.damage + to.face.explosives, to.wounds);
  if (to.cell === position.loneChild && !to.face.marked) node.gained += WORTH.child;
  mark(node);
  const all = to.face.pack;
  if (all && !to.room?.calm) {
    const share = Math.ceil(all.creatures.length / (1 + to.company));
    const pack = to.company ? packOf(board, all.creatures.slice(0, share)) : all;
    const flight = priceOfFlight(board, pack.creatures, {
      dodged: [],
      covered: false,
      effects: hero.effects,
    });
    node.fight = { pack, flight, thrown: false };
  }
  if (isVisit(goal)) node.achieved = to === position.goalSpot;
  return node;
}

export function afterLaying(
  position: PositionWorth,
  before: SearchNode,
  to: Spot,
  laying: Laying,
): SearchNode {
  const { card, turns, bit, face } = laying.turning;
  const breached = sidesIn(laying.breaches);
  const node = departure(
    before,
    { type: 'explore', to: to.cell, card: card.id, turns },
    1 + breached,
  );
  const { breaches, doors, shut, bars } = to.face;
  edit(node, to, faceLike(face, { breaches, doors, shut, bars, marked: true }));
  if (breached > 0)
    for (const side of QUARTERS)
      if ((laying.breaches >> side) & 1) editEdge(node, to, side, ['breaches']);
  node.at = to;
  node.breaches -= breached;
  node.owed += 1;
  node.laid |= bit;
  node.labCards -= Number(card.lab !== undefined);
  node.income += laying.income;
  node.gained += laying.gained;
  node.promised = laying.promised;
  node.matches = laying.matches;
  if (isVisit(position.goal)) node.achieved = to === position.goalSpot;
  // The antidote has appeared, most likely here, and what is left is the way home.
  if (position.goal.purpose === 'site' && laying.matches === 1) node.achieved = true;
  return node;
}

export function afterAction(before: SearchNode, action: Action, cubes: number): SearchNode {
  const node = nodeAfter(before, action, cubes);
  mark(node);
  return node;
}

// The stages that one step from room to room leads to. Each leaves its edits on the survey.
import { priceOfFlight } from '../../combat.ts';
import type { Action } from '../../commands.ts';
import { ROOM_SPACES } from '../../limits.ts';
import { isVisit } from '../aims.ts';
import { sidesIn } from '../matches.ts';
import type { Prospect } from '../prospect.ts';
import { QUARTERS, type Quarter, quarterOn, type Spot } from '../spots.ts';
import { packOf } from '../survey.ts';
import type { Laying } from './laying.ts';
import { edit, type Stage, stageAfter } from './stage.ts';

export function suffer(stage: Stage, damage: number, wounds: number, piercing = 0): void {
  const shielded = Math.min(stage.shields, damage - piercing);
  stage.shields -= shielded;
  stage.health -= damage - shielded + wounds;
}

/** The hero's cubes now lie in this room. */
export function mark(stage: Stage): void {
  const { at } = stage;
  if (at.face.marked) return;
  if (at.face.colour) stage.owed += 1;
  edit(stage, at, { ...at.face, marked: true });
}

export function departure(before: Stage, action: Action, cubes: number): Stage {
  const stage = stageAfter(before, action, cubes);
  if (before.fight) {
    const { attack, wounds } = before.fight.flight;
    suffer(stage, attack.damage, wounds, attack.piercing);
    stage.fight = undefined;
  }
  return stage;
}

/** Puts a token on both sides of an edge, or takes it off. */
export function editEdge(
  stage: Stage,
  spot: Spot,
  side: Quarter,
  sets: ('breaches' | 'doors' | 'shut')[],
): void {
  for (const [one, quarter] of [
    [spot, side],
    [spot.around[side], quarterOn(side, 2)],
  ] as const) {
    const face = { ...one.face };
    for (const set of sets) face[set] ^= 1 << quarter;
    edit(stage, one, face);
  }
}

export function isEnterable({ face, company }: Spot): boolean {
  return (face.pack?.spaces ?? 0) + company < ROOM_SPACES;
}

export function afterMove(
  prospect: Prospect,
  before: Stage,
  to: Spot,
  type: 'move' | 'teleport' = 'move',
): Stage {
  const { board, hero, aim } = prospect;
  const stage = departure(before, { type, to: to.cell }, 1);
  stage.at = to;
  stage.promised = before.promised * 0.7;
  suffer(stage, to.damage + to.face.explosives, to.wounds);
  mark(stage);
  const all = to.face.pack;
  if (all && !to.room?.calm) {
    const share = Math.ceil(all.creatures.length / (1 + to.company));
    const pack = to.company ? packOf(board, all.creatures.slice(0, share)) : all;
    const flight = priceOfFlight(board, pack.creatures, {
      dodged: [],
      covered: false,
      effects: hero.effects,
    });
    stage.fight = { pack, flight, thrown: false };
  }
  if (isVisit(aim)) stage.achieved = to === prospect.goal;
  return stage;
}

export function afterLaying(prospect: Prospect, before: Stage, to: Spot, laying: Laying): Stage {
  const { card, turns, bit, face } = laying.turning;
  const breached = sidesIn(laying.breaches);
  const stage = departure(
    before,
    { type: 'explore', to: to.cell, card: card.id, turns },
    1 + breached,
  );
  const { breaches, doors, shut } = to.face;
  edit(stage, to, { ...face, breaches, doors, shut, marked: true });
  if (breached > 0)
    for (const side of QUARTERS)
      if ((laying.breaches >> side) & 1) editEdge(stage, to, side, ['breaches']);
  stage.at = to;
  stage.breaches -= breached;
  stage.owed += 1;
  stage.laid |= bit;
  stage.labCards -= Number(card.lab !== undefined);
  stage.income += laying.income;
  stage.gained += laying.gained;
  stage.promised = laying.promised;
  stage.matches = laying.matches;
  if (isVisit(prospect.aim)) stage.achieved = to === prospect.goal;
  // The antidote has appeared, most likely here, and what is left is the way home.
  if (prospect.aim.purpose === 'site' && laying.matches === 1) stage.achieved = true;
  return stage;
}

export function deed(before: Stage, action: Action, cubes: number): Stage {
  const stage = stageAfter(before, action, cubes);
  mark(stage);
  return stage;
}

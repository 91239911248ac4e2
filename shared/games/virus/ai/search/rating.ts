import { attackBy } from '../../combat/combat.ts';
import { START } from '../../map/grid.ts';
import { healthOf } from '../../map/occupants.ts';
import { effortToEnter, UNREACHABLE } from '../distances.ts';
import { isVisit } from '../goals.ts';
import { QUARTERS, type Spot } from '../map-graph.ts';
import type { PositionWorth } from '../position-worth.ts';
import { costOfWounds, WORTH } from '../weights.ts';
import { dangerAt, waysOn } from './dangers.ts';
import type { SearchNode } from './search-node.ts';

const STEP_WITH_CARD = 1.35;

/** A card just laid may have brought a site beside it nearer to matching the clues. */
function stepsToSiteBeside(position: PositionWorth, at: Spot): number {
  let steps = UNREACHABLE;
  for (const side of QUARTERS) {
    const next = at.around[side];
    if (!next.face.built && at.leadsOn(side))
      steps = Math.min(steps, STEP_WITH_CARD + position.stepsAtSite(next));
  }
  return steps;
}

function stepsLeft(position: PositionWorth, { at, achieved, cubes }: SearchNode): number {
  const { goal, toGoal, home, goalSpot } = position;
  const trail = cubes > 0 ? 0.5 : WORTH.bredDetour;
  if (toGoal === home || achieved) {
    const homeward = at.cell === START ? 0 : home.onFrom(at, trail);
    const demanded = goal.purpose === 'exit' || isVisit(goal);
    return demanded ? -1 + (homeward * WORTH.homeStep) / position.pull : homeward;
  }
  // To stand among creatures on an Exit that cannot open in this turn gains nothing.
  if (at === goalSpot && goal.purpose === 'exit' && !position.mayOpen) return effortToEnter(at) - 1;
  const steps = at === goalSpot ? toGoal.from(at) : toGoal.onFrom(at, trail);
  return goal.purpose === 'site' ? Math.min(steps, stepsToSiteBeside(position, at)) : steps;
}

/** What is left to use in later turns. */
function holdings(position: PositionWorth, node: SearchNode): number {
  const { bullets, shields, breaches, doors, explosives, adrenaline, bars } = node;
  return (
    bullets * WORTH.bullet +
    shields * WORTH.shield +
    (breaches + doors) * WORTH.token +
    explosives * WORTH.explosive +
    bars * WORTH.bar +
    adrenaline * WORTH.adrenaline +
    Math.min(node.income, position.incomeCap) * position.incomeWorth
  );
}

function cubesKept({ recovery }: PositionWorth, { cubes, spent }: SearchNode): number {
  const next = cubes + Math.min(recovery, spent);
  const spare = Math.max(0, next - WORTH.usefulCubes);
  return (next - spare) * WORTH.cube + spare * WORTH.spareCube;
}

function breeding({ breeds, owedPerLeader }: PositionWorth, { owed }: SearchNode): number {
  if (!breeds) return 0;
  return owed * WORTH.creatureOwed + Math.floor(owed / owedPerLeader) * WORTH.leaderOwed;
}

/** What stopping here would cost: the final attack, and the creatures that come. */
function costOfStopping(position: PositionWorth, node: SearchNode): number {
  const { board, survey } = position;
  const { at, fight, health, shields, doses } = node;
  const final = fight ? attackBy(board, fight.pack.creatures, { final: true }).damage : 0;
  const shieldsUsed = Math.min(shields, final);
  const now = final - shieldsUsed + doses + at.contagion;
  if (position.isLastTurn) return costOfWounds(health, now);

  const danger = dangerAt(survey, at);
  const foes = (danger.damage + (fight?.pack.damage ?? 0)) / (1 + at.company);
  const isArmed = node.bullets + node.income / 3 >= 3;
  const through = Math.min(foes, 7) * (isArmed ? WORTH.undodged : 1);
  const shielded = Math.min(shields - shieldsUsed, through);
  // The next turn begins with a throw, and most likely with the wound of flight.
  const later = Math.min(1, foes * 0.7) + through - shielded + danger.shots + at.damage + at.wounds;
  const ways = waysOn(survey, at, board.level + 2);
  const pressed = Math.min(1, (danger.pursuers + foes) / 2);
  const cornered = ways === 0 ? (node.breaches > 0 ? 0.4 : 1) : ways === 1 ? 0.12 : 0;
  return (
    costOfWounds(health, now + later) +
    (shieldsUsed + shielded) * WORTH.shield +
    Math.min(1, foes) * WORTH.caught +
    danger.pursuers * WORTH.pursuer +
    danger.drains * WORTH.cube +
    cornered * (0.3 + 0.7 * pressed) * WORTH.cornered
  );
}

/** What the wounds of leaving a fight will cost, roughly. */
function costOfLeaving({ fight }: SearchNode): number {
  return fight ? (fight.flight.wounds + fight.flight.attack.damage / 2) * WORTH.wound * 0.7 : 0;
}

/**
 * Fills in a node's worth and hope. The survey must be showing it. The creatures are not looked
 * at if it falls short of both bars even without them.
 */
export function rate(
  position: PositionWorth,
  node: SearchNode,
  bars: { worth: number; hope: number },
): void {
  const { hero, pull, isLastTurn } = position;
  if (node.last) {
    node.worth = node.gained + node.health + node.cubes / 10;
    return;
  }
  const health = healthOf(hero);
  const standing =
    node.gained +
    (isLastTurn ? 0 : holdings(position, node) - breeding(position, node)) -
    costOfWounds(health, health - node.health) * position.woundWeight -
    pull * stepsLeft(position, node);
  const kept = cubesKept(position, node);
  const lost = node.doses > 0 ? node.cubes * WORTH.cube : 0;
  const goesOn = node.cubes + node.adrenaline > 0;
  node.worth = standing + (isLastTurn ? 0 : kept - lost);
  node.hope = goesOn
    ? standing + kept + node.promised - costOfLeaving(node)
    : Number.NEGATIVE_INFINITY;
  if (node.worth <= bars.worth && node.hope <= bars.hope) return;
  const stopping = costOfStopping(position, node) * position.caution;
  node.worth -= stopping;
  // The more cubes are left, the less it matters where the hero now stands.
  node.hope -= stopping / ((1 + node.cubes) * Math.sqrt(1 + node.cubes));
}

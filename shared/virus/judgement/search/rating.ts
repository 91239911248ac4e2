import { owedPerLeader } from '../../breeding.ts';
import { attackBy } from '../../combat.ts';
import { effect } from '../../effects.ts';
import { START } from '../../grid.ts';
import { healthOf } from '../../occupants.ts';
import { isVisit } from '../aims.ts';
import { effortToEnter, UNREACHABLE } from '../distances.ts';
import type { Prospect } from '../prospect.ts';
import { QUARTERS, type Spot } from '../spots.ts';
import { costOfWounds, WORTH } from '../worth.ts';
import { dangerAt, waysOn } from './dangers.ts';
import type { Stage } from './stage.ts';

/** More than this many cubes at the start of a turn are seldom all used. */
const USEFUL_CUBES = 11;
/** What a step back through a room that will have bred is like, in plain steps. */
const BRED_DETOUR = 2.5;
const STEP_WITH_CARD = 1.35;

/** A card just laid may have brought a site beside it nearer to matching the clues. */
function stepsToSiteBeside(prospect: Prospect, at: Spot): number {
  let steps = UNREACHABLE;
  for (const side of QUARTERS) {
    const next = at.around[side];
    if (!next.face.built && at.leadsOn(side))
      steps = Math.min(steps, STEP_WITH_CARD + prospect.stepsAtSite(next));
  }
  return steps;
}

function stepsLeft(prospect: Prospect, { at, achieved, cubes }: Stage): number {
  const { aim, toAim, home, goal } = prospect;
  const trail = cubes > 0 ? 0.5 : BRED_DETOUR;
  if (toAim === home || achieved) {
    const homeward = at.cell === START ? 0 : home.onFrom(at, trail);
    const errand = aim.purpose === 'exit' || isVisit(aim);
    return errand ? -1 + (homeward * WORTH.homeStep) / prospect.pull : homeward;
  }
  // To stand among creatures on an Exit that cannot open in this turn gains nothing.
  if (at === goal && aim.purpose === 'exit' && !prospect.mayOpen) return effortToEnter(at) - 1;
  const steps = at === goal ? toAim.from(at) : toAim.onFrom(at, trail);
  return aim.purpose === 'site' ? Math.min(steps, stepsToSiteBeside(prospect, at)) : steps;
}

/** What is left to use in later turns. */
function holdings(prospect: Prospect, stage: Stage): number {
  const { bullets, shields, breaches, doors, explosives, adrenaline } = stage;
  return (
    bullets * WORTH.bullet +
    shields * WORTH.shield +
    (breaches + doors + explosives) * WORTH.token +
    adrenaline * WORTH.adrenaline +
    Math.min(stage.income, prospect.incomeCap) * prospect.incomeWorth
  );
}

function cubesKept({ recovery }: Prospect, { cubes, spent }: Stage): number {
  const next = cubes + Math.min(recovery, spent);
  const spare = Math.max(0, next - USEFUL_CUBES);
  return (next - spare) * WORTH.cube + spare * WORTH.spareCube;
}

function breeding({ board }: Prospect, { owed }: Stage): number {
  if (effect(board, 'noBreeding')) return 0;
  return owed * WORTH.creatureOwed + Math.floor(owed / owedPerLeader(board)) * WORTH.leaderOwed;
}

/** What stopping here would cost: the final attack, and the creatures that come. */
function costOfStopping(prospect: Prospect, stage: Stage): number {
  const { board, survey } = prospect;
  const { at, fight, health, shields, doses } = stage;
  const final = fight ? attackBy(board, fight.pack.creatures, { final: true }).damage : 0;
  const shieldsUsed = Math.min(shields, final);
  const now = final - shieldsUsed + doses + at.contagion;
  if (prospect.isLastTurn) return costOfWounds(health, now);

  const danger = dangerAt(survey, at);
  const foes = (danger.damage + (fight?.pack.damage ?? 0)) / (1 + at.company);
  const isArmed = stage.bullets + stage.income / 3 >= 3;
  const through = Math.min(foes, 7) * (isArmed ? WORTH.undodged : 1);
  const shielded = Math.min(shields - shieldsUsed, through);
  // The next turn begins with a throw, and most likely with the wound of flight.
  const later = Math.min(1, foes * 0.7) + through - shielded + danger.shots + at.damage + at.wounds;
  const ways = waysOn(survey, at, board.level + 2);
  const pressed = Math.min(1, (danger.pursuers + foes) / 2);
  const cornered = ways === 0 ? (stage.breaches > 0 ? 0.4 : 1) : ways === 1 ? 0.12 : 0;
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
function costOfLeaving({ fight }: Stage): number {
  return fight ? (fight.flight.wounds + fight.flight.attack.damage / 2) * WORTH.wound * 0.7 : 0;
}

/**
 * Fills in a stage's worth and hope. The survey must be showing it. The creatures are not looked
 * at if it falls short of both bars even without them.
 */
export function rate(
  prospect: Prospect,
  stage: Stage,
  bars: { worth: number; hope: number },
): void {
  const { hero, pull, isLastTurn } = prospect;
  if (stage.last) {
    stage.worth = stage.gained + stage.health + stage.cubes / 10;
    return;
  }
  const health = healthOf(hero);
  const standing =
    stage.gained +
    (isLastTurn ? 0 : holdings(prospect, stage) - breeding(prospect, stage)) -
    costOfWounds(health, health - stage.health) * (isLastTurn ? 0.3 : 1) -
    pull * stepsLeft(prospect, stage);
  const kept = cubesKept(prospect, stage);
  const lost = stage.doses > 0 ? stage.cubes * WORTH.cube : 0;
  const goesOn = stage.cubes + stage.adrenaline > 0;
  stage.worth = standing + (isLastTurn ? 0 : kept - lost);
  stage.hope = goesOn
    ? standing + kept + stage.promised - costOfLeaving(stage)
    : Number.NEGATIVE_INFINITY;
  if (stage.worth <= bars.worth && stage.hope <= bars.hope) return;
  const stopping = costOfStopping(prospect, stage) * prospect.caution;
  stage.worth -= stopping;
  // The more cubes are left, the less it matters where the hero now stands.
  stage.hope -= stopping / ((1 + stage.cubes) * Math.sqrt(1 + stage.cubes));
}

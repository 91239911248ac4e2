import type { Steps } from '#server/table/engine/steps.ts';
import { required } from '#shared/lists.ts';
import { settleDuels } from '../combat/duels.ts';
import { finalAttacks } from '../combat/spending.ts';
import { beginBreeding, breed } from '../creatures/breeding.ts';
import { beginMarch, nextGroup } from '../creatures/move-order.ts';
import { startGroup, stepGroup } from '../creatures/movement.ts';
import { beginPowers, firePower } from '../creatures/powers.ts';
import { offerClover } from '../economy/clovers.ts';
import { recover } from '../economy/recovery.ts';
import { openShop } from '../economy/shopping.ts';
import { bleed, offerWoundRedraws } from '../heroes/bleeding.ts';
import { loseLateHeroes } from '../heroes/heroes.ts';
import { checkInfection } from '../heroes/infection.ts';
import { adrenalineCrash } from '../map/tokens.ts';
import { layTrap, placeTrapMinion } from '../map/traps.ts';
import type { CoreSteps, Step, StepName } from '../state.ts';
import { endForDeck } from '../turn/deck-out.ts';
import { isClosing } from '../turn/ending.ts';
import { drawEvent } from '../turn/events.ts';
import { placeExitBoss, placeOpeningMinion } from '../turn/opening.ts';
import { beginTurnEnd, countDown, nextTurn, readyCheck } from '../turn/turn.ts';
import type { Play } from './play.ts';
import type { StepHandler } from './ruleset.ts';

export const CORE_STEPS: { [Name in keyof CoreSteps]: StepHandler<Name> } = {
  placeExitBoss,
  placeOpeningMinion,
  drawEvent,
  layTrap,
  placeTrapMinion,
  readyCheck,
  countDown,
  adrenalineCrash,
  settleDuels,
  finalAttacks,
  checkInfection,
  offerClover,
  beginMarch,
  nextGroup,
  startGroup,
  stepGroup,
  beginPowers,
  firePower,
  beginBreeding,
  breed,
  beginTurnEnd,
  offerWoundRedraws,
  bleed,
  openShop,
  loseLateHeroes,
  recover,
  nextTurn,
  endForDeck,
};

/** V-77: in the game's last turn the wounds due are dealt, and the chores are left undone. */
const PLAYED_TO_THE_END: readonly StepName[] = [
  'adrenalineCrash',
  'settleDuels',
  'finalAttacks',
  'offerWoundRedraws',
  'bleed',
  'loseLateHeroes',
  'nextTurn',
  'endForDeck',
];

function callHooks(play: Play, step: StepName): void {
  for (const hook of play.rules.after[step] ?? []) hook(play);
}

function* finishStep(play: Play, step: StepName, rest: Steps): Steps {
  yield* rest;
  callHooks(play, step);
}

/** Gives what is left of a long step. Were every step a generator, the rules would take a tenth longer. */
export function runStep<Name extends StepName>(play: Play, step: Step<Name>): Steps | undefined {
  if (isClosing(play) && !PLAYED_TO_THE_END.includes(step.step)) return undefined;
  const handle: StepHandler<Name> | undefined = play.rules.steps[step.step as Name];
  const rest = required(handle, `rule for ${step.step}`)(play, step);
  if (rest) return finishStep(play, step.step, rest);
  callHooks(play, step.step);
  return undefined;
}

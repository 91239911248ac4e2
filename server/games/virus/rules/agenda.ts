import { required } from '#shared/lists.ts';
import type { CoreSteps, Step, StepName } from '../state.ts';
import { bleed, offerWoundRedraws } from './bleeding.ts';
import { checkInfection } from './bosses.ts';
import { beginBreeding, breed } from './breeding.ts';
import { offerClover } from './clovers.ts';
import { settleDuels } from './duels.ts';
import { isClosing } from './ending.ts';
import { drawEvent } from './events.ts';
import { loseLateHeroes } from './heroes.ts';
import { startGroup, stepGroup } from './march.ts';
import { beginMarch, nextGroup } from './march-order.ts';
import { placeExitBoss, placeOpeningMinion } from './opening.ts';
import type { Play } from './play.ts';
import { beginPowers, firePower } from './powers.ts';
import { recover } from './recovery.ts';
import type { StepHandler } from './ruleset.ts';
import { openShop } from './shopping.ts';
import { finalAttacks } from './spending.ts';
import { adrenalineCrash } from './tokens.ts';
import { layTrap, placeTrapMinion } from './traps.ts';
import { beginTurnEnd, countDown, nextTurn, readyCheck } from './turn.ts';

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
};

/** V-77: in the game's last turn the wounds due are dealt, and the chores are left undone. */
const PLAYED_TO_THE_END: readonly StepName[] = [
  'adrenalineCrash',
  'settleDuels',
  'finalAttacks',
  'bleed',
  'loseLateHeroes',
  'nextTurn',
];

export function runStep<Name extends StepName>(play: Play, step: Step<Name>): void {
  if (isClosing(play) && !PLAYED_TO_THE_END.includes(step.step)) return;
  const handle: StepHandler<Name> | undefined = play.rules.steps[step.step as Name];
  required(handle, `rule for ${step.step}`)(play, step);
  for (const hook of play.rules.after[step.step] ?? []) hook(play);
}

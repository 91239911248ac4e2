import type { Refusal } from '#shared/table/answer.ts';
import { refusalsFrom } from '#shared/table/answer.ts';

export const NECRO_VIRUS_REFUSALS = {
  needsRival: 'This mission needs at least two players. Invite someone, or add a bot.',
  forTwo: 'The Lesson is for one or two players.',
  needsEvenTeams: 'This mission is for two or four players.',
  over: 'The mission is over.',
  resigned: 'You have resigned.',
  notYourTurn: 'It is not your turn.',
  answerFirst: 'A question has to be answered first.',
  nothingAsked: 'You have not been asked anything.',
  wrongAnswer: 'That is not one of the choices.',
  notYours: 'That is not one of your Survivors.',
  hasActed: 'That Survivor has finished for this round.',
  tooFewPoints: 'That takes more action points than are left.',
  isProne: 'A prone Survivor can only stand up or attack.',
  isStanding: 'That Survivor is standing already.',
  mustStay: 'A Survivor who has distracted zombies stays for the round.',
  badDistractor: 'Only another of your own Survivors can distract.',
  noWay: 'There is no step to there. A building is entered from its doorstep.',
  cannotSneak: 'Only an undetected Survivor can sneak, and only onto zombies.',
  mustGoShort: 'Each step must bring this Survivor nearer to the rival that was declared.',
  mustGoLong: 'The first step must not bring this Survivor nearer to the rival that was declared.',
  tooLateToDeclare: 'A rival is declared once, before the first step.',
  noNeedToDeclare: 'Only a rival who is outdoors and out of sight is declared.',
  undeclared: 'That rival was out of sight, and was not declared before the first step.',
  isRiding: 'A rider cannot do that.',
  notRiding: 'That Survivor is not in a vehicle.',
  noWeapon: 'There is no such weapon.',
  jammed: 'That weapon is jammed. Repair it first.',
  notJammed: 'That weapon is not jammed.',
  noAttackLeft: 'That Survivor has attacked in this round.',
  noAmmo: 'You have too little Ammo.',
  noMunitions: 'You have too few Munitions.',
  noFuel: 'You have too little Fuel.',
  noScope: 'That weapon has no scope.',
  noTarget: 'That figure is not there.',
  notARival: 'Only zombies and opponents can be attacked.',
  outOfRange: 'That weapon does not reach that range.',
  throughWalls: 'Fire goes into or out of a room only by its doorstep.',
  shielded: 'A figure in a vehicle cannot be attacked from outside.',
  insideOnly: 'A rider’s own weapons reach only zombies in the vehicle.',
  hasFired: 'That gun has fired in this round.',
  otherRole: 'In one round a rider drives, fires one gun or fights inside, and no more.',
  infested: 'The zombies inside must be killed first.',
  noVehicle: 'There is no vehicle within reach there.',
  crewed: 'Another player’s Survivors are in it.',
  vehicleFull: 'It holds only four.',
  wrecked: 'It has broken down for good.',
  hasDriven: 'It has been driven in this round.',
  noRoad: 'A vehicle cannot go there.',
  tooFar: 'A Drive is at most 8 tiles.',
  nothingHere: 'There is no cargo here, and no full pocket.',
  noWork: 'There is no work to do on this tile.',
  nothingToUndo: 'Nothing can be taken back past a roll, a card or another player’s answer.',
  noChange: 'That would change nothing.',
};

export type RefusalCode = keyof typeof NECRO_VIRUS_REFUSALS;

export const refusal = refusalsFrom(NECRO_VIRUS_REFUSALS);

/** The refusal, unless the condition holds. */
export function ensure(holds: unknown, code: RefusalCode): Refusal | undefined {
  return holds ? undefined : refusal(code);
}

import { type Refusal, refusalsFrom } from '#shared/table/answer.ts';

export const AFTER_THE_VIRUS_REFUSALS = {
  over: 'The mission is over.',
  chooseFirst: 'The cards are dealt once everyone has a character.',
  hasCharacter: 'You have a character already.',
  characterTaken: 'A team-mate has taken that character.',
  othersDrawing: 'A team-mate has yet to draw.',
  choiceFirst: 'You have a choice to make first.',
  nothingAsked: 'You have not been asked that.',
  wrongChoice: 'Those are not the cards that you were asked to choose from, or not as many.',
  mateChoosing: 'That player is in the middle of a choice.',
  noSuchPlayer: 'Nobody sits there.',
  notInHand: 'That card is not in your hand.',
  notScouted: 'That card is not in your scouted row.',
  notInPlay: 'That card is not in your play area.',
  notLasting: 'An event does not stay in play. Say what it is to do.',
  notPrepared: 'It does nothing until it is prepared.',
  alreadyPrepared: 'It is prepared already.',
  noUse: 'That card has no such use.',
  onlyReacts: 'It can be used only when its moment comes, and you will be asked then.',
  onlyOnWound: 'It is used as you take an attack.',
  usedThisTurn: 'It has been used in this turn.',
  usedThisGame: 'It has been used in this game.',
  hasAttackers: 'Zombies are still attacking you. Deal with them, or take their attacks.',
  legWound: 'You cannot run with a wounded leg. The card can still be spent.',
  cannotAfford: 'You have too few cards in hand to pay for that.',
  needsSurvivor: 'It is prepared by spending a Survivor from your hand.',
  needsSafeHouse: 'It is prepared by spending a Safe House from your hand.',
  wrongPayment: 'The payment must be exactly the cost, in different cards from your hand.',
  noAmmo: 'It has no ammo.',
  nothingToHit: 'There is no zombie for it to hit.',
  targetGone: 'Those zombies are no longer there.',
  tooMany: 'That is more than the card can do.',
  nothingToHeal: 'There is no such wound to heal.',
  nothingToLoad: 'You have no card in hand to load it with.',
  nothingToRetrieve: 'There is no scouted card for it to retrieve.',
  nothingToPrepare: 'There is no card in play for it to prepare.',
  noSurvivors: 'It needs a prepared Survivor to save.',
  noWeapon: 'It needs a prepared weapon that uses ammo.',
  areaEmpty: 'Your area deck is empty.',
  wrongSlot: 'A wound goes to an unhurt leg or arm, and to the brain only when both are hurt.',
  shielded: 'This wound is prevented already.',
  noDeliveries: 'There is nothing to deliver in this mission.',
  noChange: 'That would change nothing.',
  noUndo: 'This table plays without taking back.',
  nothingToUndo: 'Nothing can be taken back past a revealed card, or past help given or received.',
};

export type RefusalCode = keyof typeof AFTER_THE_VIRUS_REFUSALS;

export const refusal = refusalsFrom(AFTER_THE_VIRUS_REFUSALS);

/** The refusal, unless the condition holds. */
export function ensure(holds: unknown, code: RefusalCode): Refusal | undefined {
  return holds ? undefined : refusal(code);
}

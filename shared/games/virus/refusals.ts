import { type Refusal, refusalsFrom } from '#shared/table/answer.ts';
import { VARIANT_REFUSALS } from './variants/refusals.ts';

/** The server answers in these words, and they are the English catalogue's too. */
export const VIRUS_REFUSALS = {
  heroOut: 'Your hero is no longer in the lab.',
  clockNotStarted: 'Wait for the clock to start.',
  clockEnded: 'Too late: the clock has ended.',
  lateStart: 'Your late start is not over yet.',
  decisionOpen: 'Keep or redraw your card first.',
  throwOpen: 'Spend your throw first.',
  inCombat: 'Not while you are in combat.',
  notEnoughCubes: 'You do not have enough cubes.',
  notInStock: 'You do not have enough of that.',

  notAdjacent: 'That is not next to your room.',
  wall: 'A wall is in the way.',
  doorClosed: 'The door is closed.',
  barrier: 'A barrier is in the way.',
  noRoomThere: 'There is no room there yet: explore it with a card.',
  roomFull: 'That room is full.',
  offMap: 'Nothing can be built there: it is outside the lab.',
  cellTaken: 'A room has already been laid there.',
  noSuchCard: 'That card is not face up in your display.',
  doesNotFit: 'That card does not fit there: walls must meet walls, and openings openings.',
  keptForLab: 'That cell is kept for the Lab’s last card.',
  notInStart: 'The way out is in Start.',
  wayShut: 'The way out is shut until the Exits are activated.',

  notSearchable: 'Only coloured rooms can be searched.',
  alreadySearched: 'This room has already been searched this turn.',
  nothingToActivate: 'There is nothing to activate in this room.',
  alreadyHolding: 'You are already holding this Exit.',
  alreadyOpen: 'The way out is already open.',
  stationOff: 'This turn’s event has switched this room off.',
  stationSpent: 'This room has been activated three times this turn.',
  noDeepWound: 'You have no deep wound to treat.',
  noBulletsLeft: 'The shop has no bullets left.',
  netFull: 'You cannot hold more Net cards.',
  noAntidoteHere: 'The antidote is not lying in your room.',
  notCarrying: 'You are not carrying the antidote.',
  notHere: 'That hero is not with you in this room.',
  noSpentCubes: 'Your spent pile is empty, so adrenaline would give you nothing.',

  needsOpening: 'That goes on an opening, not on a wall.',
  needsWall: 'A breach goes on a wall.',
  wayOutWall: 'That wall holds the way out.',
  edgeTaken: 'There is already a token there.',
  noBarrierThere: 'There is no barrier there.',
  sameBars: 'The barrier already has that many bars.',
  noDoorThere: 'There is no door there.',
  doorAlreadySo: 'The door is already that way.',
  tooManyExplosives: 'A room holds at most 6 explosives.',

  needsCube: 'A throw needs at least one cube.',
  noFoes: 'You have no creatures to fight here.',
  nobodyToJoin: 'There is no other hero here to fight beside you.',
  noOffer: 'Nobody here is offering to fight together.',
  darkness: 'It is too dark to shoot this turn.',
  noLineOfFire: 'You have no clear straight line to that room.',
  noTarget: 'There is nothing there to throw at.',
  heroCombatOff: 'Heroes cannot attack each other at this table.',
  otherCombat: 'You are already fighting something else.',
  notTheirs: 'That creature is not fighting another hero in your room.',
  notOffered: 'Nobody has offered to take that creature from you.',
  noThrow: 'You have no open throw.',
  noPositiveClover: 'Only a positive clover gives a re-roll.',
  rerollTooLate: 'A re-roll comes before Advantages.',
  nothingToMend: 'There are not that many negative cubes or bullets.',
  mendCount: 'An Advantage mends one piece, and a Major Advantage up to three.',
  notSpender: 'The hero who offered the joint fight spends its successes.',
  stillJoining: 'The others can still join this fight.',
  wrongRound: 'That does not go with this kind of throw.',
  badTarget: 'That creature is not among your targets any more.',
  noDodging: 'There is no dodging in a shot.',
  notEnoughSuccesses: 'You do not have that many successes.',
  cannotFlee: 'You can flee with a throw only when you fight creatures alone.',
  targetGone: 'No damage can be declared on a hero who has left.',

  noAdvantage: 'You have no card that can be flipped: at most 8 may be face down.',
  majorTooLate: 'A Major Advantage now would put your last turn in the past.',
  tooFewEvents: 'There are too few event cards left for a Major Advantage.',
  notJustDrawn: 'Only a card that you have just drawn can be redrawn.',
  notFlipped: 'Choose among your face-down cards.',
  cardCount: 'That is not the right number of cards.',
  notReadyCheck: 'A late start is declared once, before you say you are ready.',

  notShopping: 'You are not shopping now.',
  loneCard: 'Cards are discarded in sets: two or more of one shape.',
  soldOut: 'The shop no longer has all of that. Change your basket.',
  tooManyBars: 'You can hold three bars for each barrier you hold.',
  tooExpensive: 'That basket costs more than your income.',

  noSuchClue: 'This game has no such clue.',
  noHiddenClue: 'You do not hold that clue face down.',
  claimUnderToken: 'The token on the map rests on that claim, so it cannot be changed.',
  noSuspect: 'Pick another hero than the one you suspect now, in a game with a spy.',
  sameClaim: 'That is what you are saying already.',
  noSuchClaim: 'Choose among the claims that stand now.',
  tokenOnMap: 'The antidote’s token has already been placed.',
  notSingledOut: 'Those clues do not single out that room.',
  spyNeedsCompany: 'A spy game needs two heroes or more. Add a bot, or wait for a friend.',
  noPlanning: 'Strict silence: nobody plans while the clock is stopped.',
  nothingToPing: 'That is outside the lab.',

  promptGone: 'That decision has already been made.',
  noSuchOption: 'That is not one of the options.',
  nobodyToHurry: 'Nobody has kept the table waiting long enough.',

  ...VARIANT_REFUSALS,
};

export const refusal = refusalsFrom(VIRUS_REFUSALS);
export type RefusalCode = keyof typeof VIRUS_REFUSALS;

/** A refusal, or nothing if the command is legal. */
export type MaybeRefusal = Refusal | undefined;

/** Reads as a chain of requirements: `ensure(a, 'x') ?? unless(b, 'y')`. */
export function ensure(holds: unknown, code: RefusalCode): MaybeRefusal {
  return holds ? undefined : refusal(code);
}

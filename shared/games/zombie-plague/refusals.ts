import { type Refusal, refusalsFrom } from '#shared/table/answer.ts';

/** The server answers in these words, and they are the English catalogue's too. */
export const ZOMBIE_PLAGUE_REFUSALS = {
  notYourTurn: 'It is not your turn.',
  notAtThisStage: 'That cannot be done at this point of the game.',
  awaitingAnswer: 'The game is waiting for an answer first.',
  nothingAsked: 'You have not been asked anything.',
  noSuchAnswer: 'That is not one of the answers.',
  nothingToPing: 'A ping points at a square of the map.',
  nothingToUndo: 'There is nothing to take back. A roll or a drawn card is final.',
  noSideToConcede: 'You have nothing left to concede.',
  noChange: 'That is already so.',

  humansChooseOrder: 'The humans choose their own order.',
  badOrder: 'An order must name every human once.',
  offTheEdge: 'Choose a square on the lit edge.',

  notThatFigure: 'It is not that figure’s turn.',
  notEnoughPoints: 'There are not enough action points left for that.',
  wallInTheWay: 'A wall or the edge of the map is in the way.',
  obstacleInTheWay: 'An obstacle is in the way.',
  barricadeInTheWay: 'A barricade is in the way.',
  figureInTheWay: 'Someone is standing there.',
  notAtCellarDoor: 'The cellar door is not here.',
  carLocked: 'The car is locked until the Car Keys are found.',
  notFromCar: 'That cannot be done from inside the car.',
  notInCar: 'You are not in the car.',
  notAllInCar: 'Every living human must be in the car first.',
  notKeyHolder: 'Only the holder of the Car Keys can try the engine.',

  notFacingOpening: 'Stand at a door or a window, and face it.',
  alreadyBarricaded: 'That is barricaded already.',
  noBarricade: 'There is no barricade there.',
  sealedIn: 'Nobody may leave the barricades now.',
  nothingToSearch: 'Stand next to a Search square, and face it.',
  searchedBefore: 'This human has searched there already.',

  partnerNotAdjacent: 'A trade needs another human next to this one.',
  emptyTrade: 'Choose at least one card to trade.',
  cardNotHeld: 'That card is not held here.',
  twoWeapons: 'Nobody may end a trade with two weapons.',
  worksByItself: 'That card is not played: it works when its moment comes.',
  nothingToLoad: 'This human has no empty gun.',
  noWoundToHeal: 'This human has no wound.',
  noRoomForFlare: 'A flare needs a free square straight ahead.',

  noWeaponHeld: 'This human has no weapon.',
  gunEmpty: 'The gun is out of ammo.',
  notABat: 'Only an empty Shotgun can be swung as a bat.',
  noZombieInReach: 'There is no zombie in reach straight ahead.',
  humanInTheWay: 'No attack passes through a human.',

  zombiesGoForward: 'Zombies only step forward and turn.',
  flareInTheWay: 'Zombies will not step onto a flare.',
  tooFewToBreak: 'Breaking a barricade takes 4 linked zombies.',
  barricadeHeld: 'A human is holding that barricade from behind.',
  mustApproach: 'A zombie must step toward a human, or join a group at a barricade or the car.',
  mustTurnToPrey: 'A zombie this close to a human turns only to bite or to step.',
  mayNotIdle: 'A zombie within 6 squares of a human may not idle.',
  finishZombieFirst: 'The zombie that you began with is close to a human, and must go on first.',
  nobodyToBite: 'There is no human straight ahead to bite.',
};

export const refusal = refusalsFrom(ZOMBIE_PLAGUE_REFUSALS);
export type RefusalCode = keyof typeof ZOMBIE_PLAGUE_REFUSALS;

/** A refusal, or nothing if the command is legal. */
export type MaybeRefusal = Refusal | undefined;

/** Reads as a chain of requirements: `ensure(a, 'x') ?? unless(b, 'y')`. */
export function ensure(holds: unknown, code: RefusalCode): MaybeRefusal {
  return holds ? undefined : refusal(code);
}

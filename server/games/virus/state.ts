import type { Board, BossCard, RoomCard } from '#shared/games/virus/board.ts';
import type { EventCard } from '#shared/games/virus/content/events.ts';
import type { MoveLeft } from '#shared/games/virus/creatures/step.ts';
import type { Figures } from '#shared/games/virus/heroes/figures.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import type { Debt, Prompt } from '#shared/games/virus/prompts.ts';
import type { Role, Trap } from '#shared/games/virus/vocabulary.ts';

export interface WoundCard {
  infected: boolean;
  deepBack: boolean;
  /** VV-21 */
  morboBack?: true;
}

/** A group that has yet to finish its move in this slow phase (V-52). */
export interface March extends MoveLeft {
  /** One step for a creature owed: it gains nothing and takes nobody along (V-57). */
  nudged: boolean;
}

type Plain = Record<never, never>;

/** The steps of the rules that can wait on the agenda, with what each needs to know. */
export interface CoreSteps {
  placeExitBoss: Plain;
  placeOpeningMinion: { left: number };
  drawEvent: Plain;
  layTrap: { seat: number };
  placeTrapMinion: { seat: number; cell: Cell; left: number; byEvent?: true };
  readyCheck: Plain;
  countDown: Plain;
  adrenalineCrash: Plain;
  settleDuels: Plain;
  /** `attackers` were in combat when the clock ended. */
  finalAttacks: { attackers: string[] };
  checkInfection: Plain;
  offerClover: { seat: number };
  beginMarch: Plain;
  nextGroup: Plain;
  startGroup: { cell: Cell };
  stepGroup: { cell: Cell };
  beginPowers: Plain;
  firePower: { creature: string };
  beginBreeding: Plain;
  breed: Debt;
  beginTurnEnd: Plain;
  offerWoundRedraws: Plain;
  bleed: Plain;
  openShop: Plain;
  loseLateHeroes: Plain;
  recover: Plain;
  nextTurn: Plain;
  endForDeck: Plain;
}

/** The same for the steps that only variants have. */
interface VariantSteps {
  offerReturn: { seat: number };
  beginBossGos: Plain;
  bossGo: { seat: number; go: 'opening' | 'closing' };
  enterDrawnRoom: { from: Cell; to: Cell; creatures: string[] };
  placeCaptive: Plain;
  placeChild: Plain;
  moveChild: { moved: number };
  stepChild: { to: Cell; flees: boolean; moved: number };
  offerSlide: { cell: Cell };
  draftSkill: { seats: number[] };
  askForBid: { seat: number; passes: number };
}

export type StepArguments = CoreSteps & VariantSteps;
export type StepName = keyof StepArguments;
export type Step<Name extends StepName = StepName> = {
  [N in Name]: { step: N } & StepArguments[N];
}[Name];

/** What nobody, or not everybody, may know. The top of every deck is its end. */
export interface Vault {
  roomDeck: RoomCard[];
  trapBacks: Record<string, Trap>;
  eventDeck: EventCard[];
  clueDeck: number[];
  bossDeck: BossCard[];
  woundDeck: WoundCard[];
  /** By seat, in the order of that hero's wounds. */
  woundCards: WoundCard[][];
  /** Face-down Boss cards, by creature. */
  bossCards: Record<string, BossCard>;
  /** By seat, for those who play the creatures (VV-7), and the cards that they have used (VV-12). */
  bossHands: Record<string, BossCard[]>;
  bossDiscards: BossCard[];
  /** By creature: the room of each Boss that has neither moved nor fought in this turn (VV-12). */
  restingBosses: Record<string, Cell>;
  /** By seat, in a spy game. The card left over is not kept (V-72). */
  roles: Role[];
  /** The face of every clue that has been kept in secret, by its id on the board (V-73). */
  hiddenClues: number[];

  /** What the rules do next, first step first, once no prompt is open. */
  agenda: Step[];
  prompts: Prompt[];
  /** By seat, so that a prompt's id does not count the prompts of others. */
  promptsAsked: number[];
  /** Seats that have accepted the rest of the creature suggestions until the next clock. */
  accepting: number[];
  marches: Record<Cell, March>;
  /** Who was in each room when its creatures were last shared out (V-44). */
  sharedAmong: Record<Cell, string>;
  /** Kept clues that do not count yet, since their Lab's other clue is undecided (V-70). */
  cluesOnHold: { seat: number; clue: number }[];
  /** Dead heroes whose wounds have yet to be checked (V-49). */
  unchecked: number[];
  creaturesPlaced: number;
  roundsOpened: number;
  /** By hero, for the ending. A game that was begun before they were kept has none. */
  figures?: Figures[];
}

export interface VirusState {
  board: Board;
  vault: Vault;
}

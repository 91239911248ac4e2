import type { EndingCause, Refuge } from './board.ts';
import type { CardName, EventName, ItemName } from './content/cards.ts';
import type { Result, WeaponName } from './content/weapons.ts';
import type { Call } from './humans/calls.ts';
import type { Direction, Pose, Square } from './map/grid.ts';

/** Why a human rolls for infection, or turns. */
export type Peril = 'bite' | 'chainsaw' | 'infected' | 'taintedWater' | 'rising';
export type Turning = Peril | 'wounds' | 'car';

/** What happened, for the log and for animation. All are public, and name figures by their ids. */
export type Fact =
  | { type: 'roundBegan'; round: number }
  | { type: 'turnBegan'; human: string; points: number }
  /** With a seat, it is the turn of the one zombie that the seat runs. */
  | { type: 'zombiesBegan'; points: number; seat?: number }
  /** With no edge it is wild. */
  | { type: 'directionRolled'; roll: number; edge?: Direction }
  | ({ type: 'placed'; figure: string } & Pose)
  /** The path begins where the figure stood. */
  | { type: 'moved'; figure: string; path: Pose[] }
  | { type: 'undone'; seat: number }
  /** With no figure, an event did it. */
  | { type: 'barricaded' | 'unbarricaded'; opening: string; figure?: string }
  | { type: 'searched'; human: string; square: Square }
  | { type: 'event'; human: string; face: EventName }
  /** Whoever may know the card has its face. With no card, the deck ran out. */
  | { type: 'found'; human: string; card?: string }
  | { type: 'cellarOpened'; square: Square }
  | { type: 'cellarShuffledBack' }
  | { type: 'discarded'; human: string; face: CardName }
  | { type: 'traded'; human: string; partner: string; gave: CardName[]; took: CardName[] }
  | { type: 'tradeDeclined'; human: string; partner: string }
  /** Played, or of help by being held. */
  | { type: 'used'; human: string; face: ItemName }
  | { type: 'flareLit'; square: Square }
  | {
      type: 'attacked';
      human: string;
      from: Square;
      /** None if unarmed. An empty Shotgun attacks as `baseballBat`. */
      weapon?: WeaponName;
      targets: Square[];
      /** All the targets are humans, whom a body hit never kills. */
      onHumans?: true;
      dice: number[];
      result: Result;
    }
  | { type: 'gunEmptied'; human: string }
  | { type: 'shoved'; figure: string; from: Square; to: Square }
  /** `was` is the human that a zombie had been. */
  | { type: 'killed'; figure: string; square: Square; was?: string }
  | { type: 'looted'; human: string; cards: string[] }
  | { type: 'bit'; zombie: string; human: string; square: Square; roll: number; hit: boolean }
  | { type: 'infectionRolled'; human: string; roll: number; peril: Peril }
  | {
      type: 'wounded';
      human: string;
      square: Square;
      wounds: number;
      cause: 'bite' | 'brokenGlass';
    }
  | { type: 'healed'; human: string }
  | { type: 'turned'; human: string; zombie: string; square: Square; cause: Turning }
  | { type: 'wentOver'; seat: number }
  | { type: 'engineTried'; human: string; roll: number; started: boolean }
  | { type: 'epilogueBegan'; refuge: Refuge }
  | { type: 'nerveRolled'; human: string; roll: number; feud: boolean }
  | { type: 'called'; seat: number; call: Call; square?: Square }
  | { type: 'conceded'; seat: number; conceding: boolean }
  | { type: 'ended'; cause: EndingCause };

export type FactOf<Type extends Fact['type']> = Fact & { type: Type };

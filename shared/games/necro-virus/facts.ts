import type { EndingCause } from './board.ts';
import type { EventCard, ScroungeCard } from './content/decks.ts';
import type { Call, Resource } from './vocabulary.ts';

export type AttackResult = 'blocked' | 'jam' | 'miss' | 'prone' | 'kill';
export type BiteResult = 'miss' | 'prone' | 'bitten' | 'turned';
export type Loss = 'killed' | 'starved' | 'turned' | 'resigned';

/** Every fact is public. One that has a `roll` also has the tile over which its die is shown. */
export type Fact =
  | { type: 'roundBegan'; round: number }
  | { type: 'event'; card: EventCard }
  | { type: 'turnBegan' | 'hordeBegan' | 'undone' | 'resigned'; seat: number }
  | { type: 'joined'; seat: number; survivor: string; tile: number }
  | { type: 'spawned'; zombie: string; tile: number }
  | { type: 'moved'; figure: string; from: number; to: number }
  | { type: 'drove'; vehicle: string; from: number; to: number }
  | {
      type: 'sensed';
      survivor: string;
      tile: number;
      detected: boolean;
      was: boolean;
      roll?: number;
      needed?: number;
    }
  | {
      type: 'declared';
      survivor: string;
      rival: string;
      tile: number;
      roll?: number;
      route?: 'short' | 'long';
    }
  | {
      type: 'attacked';
      survivor: string;
      weapon: string;
      target: string;
      from: number;
      tile: number;
      roll?: number;
      result: AttackResult;
      noisy: boolean;
    }
  | {
      type: 'bit';
      zombie: string;
      survivor: string;
      tile: number;
      roll: number;
      result: BiteResult;
    }
  | { type: 'infection'; survivor: string; tile: number; roll: number; turns: boolean }
  | { type: 'rammed'; figure: string; tile: number; roll: number; killed: boolean }
  | {
      type: 'jolted';
      vehicle: string;
      tile: number;
      roll: number;
      result: 'breakdown' | 'burn' | 'stall' | 'fine';
    }
  | { type: 'lost'; survivor: string; seat: number; tile: number; cause: Loss }
  | { type: 'killed'; zombie: string; seat: number; tile: number }
  | {
      type: 'stood' | 'repaired' | 'worked' | 'distracted' | 'boarded' | 'declined';
      survivor: string;
      tile: number;
    }
  | { type: 'scrounged'; survivor: string; tile: number; card: ScroungeCard }
  | { type: 'gained' | 'ate'; seat: number; resources: Resource[] }
  | { type: 'found'; seat: number; vehicle: string; tile: number }
  | { type: 'dropped'; tile: number }
  | { type: 'sealed' | 'reset'; seat: number; tile: number }
  | { type: 'called'; seat: number; call: Call }
  | { type: 'conceded'; seat: number; conceding: boolean }
  | { type: 'ended'; cause: EndingCause; winners: number[]; fullTeams: number[] };

export type FactOf<Type extends Fact['type']> = Fact & { type: Type };

import type { Ending } from './board.ts';
import type { Fate } from './content/abilities.ts';
import type { Character } from './content/characters.ts';
import type { Call, Slot } from './vocabulary.ts';

type Deed =
  | { type: 'chose'; character: Character }
  | { type: 'reshuffled'; wave: number; added: number }
  | { type: 'drew' | 'destroyed'; cards: string[] }
  | { type: 'played' | 'scouted' | 'retrieved' | 'found' | 'prepared' | 'prevented'; card: string }
  | { type: 'loaded'; card: string; count: number }
  | { type: 'hit'; card: string; owner: number; fate: Fate; zombies: number; inPile: boolean }
  | { type: 'healed'; card: string; owner: number; slots: Slot[] }
  /** With no slot the wound was prevented. */
  | { type: 'attacked'; slot?: Slot }
  | { type: 'rescued'; survivors: number }
  | { type: 'saved' | 'delivered'; total: number }
  | { type: 'done' | 'undone' }
  | { type: 'called'; call: Call }
  | { type: 'conceded'; conceding: boolean };

/** Every fact is public. */
export type Fact =
  (Deed & { seat: number }) | { type: 'turnBegan'; turn: number } | ({ type: 'ended' } & Ending);

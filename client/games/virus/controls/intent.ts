import type { Cell } from '#shared/games/virus/map/grid.ts';
import type { Leader } from '#shared/games/virus/vocabulary.ts';
import type { claimWords } from '../clues/spy-words.ts';

/** A Boss player's card, by its place in the hand, awaiting the creature that it is played on. */
export interface CardIntent {
  kind: 'bossCard';
  card: number;
  use: 'crown' | 'mutate';
  /** The Leader that a minion is to become. */
  figure?: Leader;
  /** A room that was tapped, in which there are several creatures to choose from. */
  cell?: Cell;
}

/** What the player has begun with a first tap. */
export type Intent =
  | {
      kind:
        | 'none'
        | 'breach'
        | 'explosives'
        | 'adrenaline'
        | 'give'
        | 'recover'
        | 'leave'
        | 'suspect';
    }
  /** A costly step, or a far room, awaiting its second tap. */
  | { kind: 'step' | 'walk'; to: Cell }
  /** With a card, that card awaits the choice of which way to lay it. */
  | { kind: 'explore'; to: Cell; card?: string }
  | { kind: 'door'; closed: boolean }
  | { kind: 'barrier'; bars: number | 'remove' }
  | { kind: 'shoot'; at?: Cell }
  | { kind: 'claim'; card: number; topic?: keyof typeof claimWords.topics }
  | { kind: 'trust'; cards: number[] }
  | { kind: 'drive' }
  | CardIntent;

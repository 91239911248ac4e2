import type { Patch } from 'immer';
import type { Board, SurvivorCard, VehicleCard } from '#shared/games/necro-virus/board.ts';
import type { CommandOf } from '#shared/games/necro-virus/commands.ts';
import type { EventCard, ScroungeCard } from '#shared/games/necro-virus/content/decks.ts';
import type { Resource } from '#shared/games/necro-virus/vocabulary.ts';

/** One Scrounge, from its first card to its last (NV-52). */
export interface Search {
  survivor: string;
  seat: number;
  tile: number;
  /** Nothing for a cargo marker. */
  pocket?: number;
  chits: Resource[];
  doubled?: Resource;
  toDraw: number;
  drawn: ScroungeCard[];
  isPaid: boolean;
  hasVehicle: boolean;
}

/** A piece of the rules that has yet to run. `act` waits for as long as a player's turn lasts. */
export type Step =
  | { do: 'round' | 'event' | 'wander' | 'act' | 'zombies' | 'endRound' | 'scrounge' }
  | { do: 'start' | 'place' | 'eat' | 'reset' | 'turn' | 'hunt'; seat: number }
  | { do: 'walk'; move: CommandOf<'move'> }
  | { do: 'cross'; action: CommandOf<'board' | 'debark'> }
  | { do: 'drive'; survivor: string; path: number[] }
  | { do: 'throw'; seat: number; figure: string; tile: number; isRammed: boolean }
  | { do: 'supplies'; count: number }
  | { do: 'recruit' }
  | { do: 'lurch'; zombie: string; tile: number }
  | { do: 'bite'; seat: number; zombie: string; isChosen: boolean };

export type StepOf<Name extends Step['do']> = Step & { do: Name };

/** The top of a deck is its first card. */
export interface Deck<Card> {
  cards: Card[];
  discards: Card[];
}

export interface Vault {
  events: Deck<EventCard>;
  scrounge: Deck<ScroungeCard>;
  survivors: SurvivorCard[];
  vehicles: VehicleCard[];
  /** How many Survivors each player starts with, and whether the first zombies are placed unasked. */
  dealt: number;
  scatters: boolean;
  /** The next step is first. One that asks a question stays there until it is answered. */
  agenda: Step[];
  search?: Search;
  /** In this zombie phase: the zombies that a controller has taken, and by room whether it is sealed. */
  taken: string[];
  seals: Record<number, boolean>;
  /** The players who have declined to seal the room that is in question. */
  unwilling: number[];
  undo: Patch[][];
}

export interface NecroVirusState {
  board: Board;
  vault: Vault;
}

// The parts that cards are made of. A card's text is worded from these.

export type Kind =
  | 'survivor'
  | 'event'
  | 'weapon'
  | 'supply'
  | 'trap'
  | 'vehicle'
  | 'ally'
  | 'place'
  | 'medical'
  | 'skill';

export type Fate = 'kill' | 'discard' | 'remove';

export interface Hit {
  does: 'hit';
  fate: Fate;
  /** `perPrepared` is one for each other prepared card of its user. */
  amount: number | 'all' | 'perPrepared';
  /** The number on a team-mate's zombies, if that differs. */
  forMate?: number;
  /** Without this it reaches attackers only (AV-56). */
  reach?: 'discardPile' | 'either';
}

export type Effect =
  | Hit
  | { does: 'hitCard'; fate: 'kill' | 'discard' }
  | { does: 'heal' | 'prevent' | 'scout' | 'draw' | 'load'; amount: number }
  | { does: 'retrieve' | 'prepare'; less: number | 'free'; kind?: Kind }
  /** Adds to the number of zombies that each card of a kind hits. */
  | { does: 'boost'; kind: Kind; amount: number }
  | { does: 'save' | 'becomeAmmo' };

/** What a reaction answers (AV-32). `prepared` is the card's own preparing. */
export type Trigger =
  'prepared' | 'safeHousePlayed' | 'weaponUsed' | 'attackTaken' | `${Kind}Prepared`;

export interface Ability {
  /** An event's `use` is to play it. `wound` is as one is about to land (AV-45). */
  when: 'use' | 'wound' | 'always' | Trigger;
  /** The card discards or destroys itself, or its owner spends 1 card or fires 1 ammo. */
  cost?: 'discard' | 'destroy' | 'spend' | 'fire';
  limit?: 'turn' | 'game';
  condition?: 'noAttackers';
  effect: Effect;
}

/** AV-28 */
export interface PrepareCost {
  cards?: number;
  named?: 'survivor' | 'safeHouse';
  ammo?: number | 'any';
}

export interface CardData {
  kind: Kind;
  copies?: number;
  retrieve: number;
  /** An event has none. */
  prepare?: PrepareCost;
  abilities: readonly Ability[];
}

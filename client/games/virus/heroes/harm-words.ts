import { clauses } from '#client/kit/grammar.ts';
import type { WoundCause } from '#shared/games/virus/vocabulary.ts';
import { counted } from '../nouns.ts';

export const CAUSES: Record<WoundCause, string> = {
  counterAttack: 'the counter-attack',
  finalAttack: 'the final attack',
  partingAttack: 'creatures not dodged',
  flight: 'fleeing',
  blast: 'a blast',
  laser: 'lasers',
  gas: 'gas',
  adrenaline: 'adrenaline',
  bleeding: 'bleeding',
  verduko: 'Verduko',
  bossPower: 'a Boss’s power',
  hero: 'another hero',
  captivity: 'captivity',
  morbo: 'Morbo',
};

/** A price in wounds, and whether the hero would die of it. */
export interface Harm {
  wounds: number;
  fatal: boolean;
}

export function harmText({ wounds, fatal }: Harm): string {
  return clauses([counted(wounds, 'wound'), fatal && 'fatal']);
}

/** How to take fewer wounds of each kind. */
export const REMEDIES: Record<WoundCause, string> = {
  counterAttack: 'throw more at once, dodge what you cannot kill, or flee with the throw',
  finalAttack: 'do not be among creatures when the turn ends',
  partingAttack: 'throw before you flee, since what you dodge cannot hit you',
  flight: 'go round creatures where you can, since each flight costs a wound',
  blast: 'leave a room once it is mined',
  laser: 'go round a room with lasers, or carry a shield',
  gas: 'go round a room with gas, and never end a turn in it',
  adrenaline: 'keep adrenaline for the run out through Start',
  bleeding: 'redraw a deep wound, or treat it at First Aid',
  verduko: 'end the turn out of Verduko’s sight, or behind a closed door',
  bossPower: 'read a Boss’s card before you throw, and carry shields',
  hero: 'throw to dodge when a hero attacks you',
  captivity: 'the others must get to the Captive sooner',
  morbo: 'do not end a turn in a room with a hero who has Morbo',
};

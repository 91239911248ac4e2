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

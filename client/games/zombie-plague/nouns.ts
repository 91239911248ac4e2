import { plural } from '#client/kit/grammar.ts';
import type { CardName } from '#shared/games/zombie-plague/content/cards.ts';

/** What one viewer calls the things that facts name by id. */
export interface Names {
  figure(id: string): string;
  seat(seat: number): string;
  /** Nothing for a card that is face down to this viewer. */
  face(card: string): CardName | undefined;
}

export const points = (count: number): string =>
  `${count} ${plural(count, { one: 'point', other: 'points' })}`;
export const wounds = (count: number): string =>
  `${count} ${plural(count, { one: 'wound', other: 'wounds' })}`;
export const zombies = (count: number): string =>
  `${count} ${plural(count, { one: 'zombie', other: 'zombies' })}`;
export const atLeast = (roll: number): string => (roll < 6 ? `a ${roll} or 6` : 'a 6');
export const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

export const figureWords = {
  unnamedSeat: 'Someone',
  zombie: (number: number) => `Zombie ${number}`,
  turned: (human: string) => `Undead ${human}`,
  you: 'You',
  wounds,
  unhurt: 'Unhurt',
  infected: 'Infected',
  infectedHint: 'Rolls at the start of each turn, and turns on a 1.',
  inCar: 'In the car',
  conceded: 'Concedes',
  fates: { dead: 'Dead', turned: 'Turned' },
};

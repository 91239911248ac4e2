import type { Figure } from '../vocabulary.ts';

/** Mildest first. A tricker dies to 3 successes, deals 1 and does not speed up its group. */
const BY_MENACE: readonly Figure[] = [
  'tricker',
  'zombie',
  'dog',
  'blooder',
  'desu',
  'mutant',
  'verduko',
  'executioner',
  'risen',
];

/** Ranks figures for suggestions, which choose as a loyal hero would. */
export function menaceOf(figure: Figure): number {
  return BY_MENACE.indexOf(figure);
}

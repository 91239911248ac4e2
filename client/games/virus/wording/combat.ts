import type { Stats } from '#client/wording/virus/creatures.ts';
import type { Harm } from '#client/wording/virus/harm.ts';
import type { Board, Creature, Hero } from '#shared/virus/board.ts';
import { attackBy, dodgeCost, hitPointsLeft, killCost, strengthOf } from '#shared/virus/combat.ts';
import { healthOf, isHidden } from '#shared/virus/occupants.ts';

export function statsOf(board: Board, creature: Creature): Stats | undefined {
  if (isHidden(creature)) return undefined;
  const { damage } = attackBy(board, [creature]);
  const hitPoints = creature.hurt
    ? { left: hitPointsLeft(creature), of: strengthOf(creature).hitPoints }
    : undefined;
  return { hitPoints, kill: killCost(board, creature), dodge: dodgeCost(board, creature), damage };
}

export function harmTo(hero: Hero, wounds: number): Harm {
  return { wounds, fatal: wounds >= healthOf(hero) };
}

import type { Board, Creature, Hero } from '#shared/games/virus/board.ts';
import {
  attackBy,
  dodgeCost,
  hitPointsLeft,
  killCost,
  strengthOf,
} from '#shared/games/virus/combat/combat.ts';
import { pricesOfStaying, tollOf } from '#shared/games/virus/combat/entry-costs.ts';
import { healthOf, isHidden } from '#shared/games/virus/map/occupants.ts';
import type { Stats } from '../creatures/words.ts';
import type { Harm } from '../heroes/harm-words.ts';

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

export function harmOfStaying(board: Board, hero: Hero): Harm {
  return harmTo(hero, tollOf(hero, pricesOfStaying(board, hero)).wounds);
}

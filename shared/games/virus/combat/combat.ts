import { sum } from '#shared/lists.ts';
import type { Board, Creature, Duel, Hero, Round } from '../board.ts';
import { STRENGTHS, type Strength, TYPICAL_BOSS } from '../content/creatures.ts';
import { SUCCESSES_PER_DAMAGE } from '../limits.ts';
import { anyHasPower, groupIn, hasPower, heroesInside, isMinion } from '../map/occupants.ts';
import { effect, effectOn } from '../turn/effects.ts';

export function strengthOf(creature: Creature): Strength {
  if (creature.boss || creature.figure === 'risen') return creature.card ?? TYPICAL_BOSS;
  return STRENGTHS[creature.figure];
}

export function hitPointsLeft(creature: Creature): number {
  return strengthOf(creature).hitPoints - (creature.hurt ?? 0);
}

export function successesPerDamage(board: Board): number {
  return SUCCESSES_PER_DAMAGE + effect(board, 'successesPerDamage');
}

/** V-37: successes needed, from one throw. */
export function killCost(board: Board, creature: Creature): number {
  return hitPointsLeft(creature) * successesPerDamage(board);
}

export function dodgeCost(board: Board, creature: Creature): number {
  const herded = isMinion(creature.figure) && anyHasPower(groupIn(board, creature.cell), 'herding');
  return strengthOf(creature).dodgeCost + effect(board, 'dodgeCost') + Number(herded);
}

/** Damage coming at one hero, and how much of it no shield can cancel. */
export interface Attack {
  damage: number;
  piercing: number;
}

export function plainAttack(damage: number): Attack {
  return { damage, piercing: 0 };
}

/** What these creatures deal to each of so many heroes fighting as one (V-39, V-41, V-45). */
export function attackBy(
  board: Board,
  creatures: readonly Creature[],
  { final = false, splitAmong = 1 }: { final?: boolean; splitAmong?: number } = {},
): Attack {
  const damageOf = (creature: Creature): number =>
    strengthOf(creature).damage +
    effect(board, 'creatureDamage') +
    Number(isMinion(creature.figure) && anyHasPower(creatures, 'rallying')) +
    (final ? effect(board, 'finalAttackDamage') + Number(hasPower(creature, 'relentless')) : 0);
  const share = (attackers: readonly Creature[]): number =>
    Math.ceil(sum(attackers, damageOf) / splitAmong);
  const piercers = creatures.filter((creature) => hasPower(creature, 'piercing'));
  return { damage: share(creatures), piercing: share(piercers) };
}

/** V-40 */
export function shieldsUsed(hero: Hero, attack: Attack): number {
  if (!hero.orders.spendShields) return 0;
  return Math.min(hero.stock.shield, attack.damage - attack.piercing);
}

export function woundsFrom(hero: Hero, attack: Attack): number {
  return attack.damage - shieldsUsed(hero, attack);
}

/** The hero's share of the creatures in their room (V-44). */
export function foesOf(board: Board, hero: Hero): Creature[] {
  return groupIn(board, hero.cell).filter((creature) => creature.foe === hero.seat);
}

/** The fights between heroes in one room that this hero is part of (V-46). */
export function engagementsOf(board: Board, hero: Hero): Duel[] {
  return board.duels.filter(
    (duel) => duel.engaged && (duel.attacker === hero.seat || duel.target === hero.seat),
  );
}

/** V-46: whether a throw at this seat could only be for dodges, against what it declared before it left. */
export function mayOnlyDodge(board: Board, hero: Hero, seat: number): boolean {
  const other = board.heroes[seat];
  if (other?.status === 'inside' && other.cell === hero.cell) return false;
  return board.duels.some(
    (duel) =>
      duel.attacker === seat && duel.target === hero.seat && duel.leftBehind && duel.damage > 0,
  );
}

/** V-46: what has been declared against a hero, less what they have dodged. */
export function attackIn(board: Board, { attacker, target, damage, shotDamage }: Duel): Attack {
  const reply = board.duels.find((one) => one.attacker === target && one.target === attacker);
  return plainAttack(Math.max(0, damage - (reply?.dodges ?? 0)) + shotDamage);
}

/** V-33 */
export function isInCombat(board: Board, hero: Hero): boolean {
  return foesOf(board, hero).length > 0 || engagementsOf(board, hero).length > 0;
}

/** The open round in which the hero has thrown. */
export function roundOf(board: Board, seat: number): Round | undefined {
  return Object.values(board.rounds).find((round) => round.throws.some((one) => one.seat === seat));
}

/** Damage, and wounds that no shield stops. */
export interface Price {
  attack: Attack;
  wounds: number;
}

/** V-42: what moving out of a combat costs. */
export function priceOfFlight(
  board: Board,
  foes: readonly Creature[],
  hero: Pick<Hero, 'dodged' | 'covered' | 'effects'>,
): Price {
  const attackers = foes.filter((foe) => !hero.dodged.includes(foe.id));
  const flightWounds = hero.covered ? 0 : Math.max(0, 1 + effectOn(board, hero, 'flightWounds'));
  return {
    attack: attackBy(board, attackers),
    wounds: flightWounds + Number(anyHasPower(foes, 'grasping')),
  };
}

/** V-41, V-45: what would strike this hero if the clock ended now. */
export function finalAttackOn(board: Board, hero: Hero): Attack {
  const fighters = heroesInside(board).filter(
    ({ seat, jointMark }) =>
      seat === hero.seat || (jointMark !== undefined && jointMark === hero.jointMark),
  );
  const foes = fighters.flatMap((fighter) => foesOf(board, fighter));
  return attackBy(board, foes, { final: true, splitAmong: Math.max(1, fighters.length) });
}

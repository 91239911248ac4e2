import type { Hero } from '#shared/games/virus/board.ts';
import {
  attackBy,
  finalAttackOn,
  roundOf,
  successesPerDamage,
} from '#shared/games/virus/combat/combat.ts';
import { attackersAfter, costOf, targetsOf } from '#shared/games/virus/combat/outcomes.ts';
import { positives, successesOf } from '#shared/games/virus/combat/throws.ts';
import type { CommandOf } from '#shared/games/virus/commands.ts';
import { heroAt, heroesInside } from '#shared/games/virus/map/occupants.ts';
import { required } from '#shared/lists.ts';
import { killCreature, named } from '../creatures/creatures.ts';
import { boardSnapshot, type Play } from '../engine/play.ts';
import { moveHero } from '../heroes/movement.ts';
import { damage } from '../heroes/wounds.ts';
import type { StepArguments } from '../state.ts';
import { duelBetween } from './duels.ts';
import { closeRound } from './pieces.ts';

/** V-37, V-39, V-42, V-45 */
function spendOnCreatures(play: Play, hero: Hero, spend: CommandOf<'spend'>): void {
  const before = boardSnapshot(play);
  const round = required(roundOf(before, hero.seat), 'round');
  const targets = targetsOf(before, round);
  const dodged = targets.filter(({ id }) => spend.dodges.includes(id));
  const successes = successesOf(before, round);
  play.tell({ type: 'spent', seat: hero.seat, successes, dodged: dodged.map(named) });
  closeRound(play, round);
  for (const id of spend.kills) killCreature(play, id, hero.seat);
  const spare = Math.floor((successes - costOf(before, round, spend)) / successesPerDamage(before));
  play.rules.onSpareDamage(
    play,
    targets.filter(({ id }) => !spend.kills.includes(id)),
    spare,
  );
  if (round.kind === 'shot') return;

  const attackers = attackersAfter(before, round, spend);
  const counterAttack = attackBy(before, attackers, { splitAmong: round.throws.length });
  for (const { seat, pieces } of round.throws) {
    const fighter = heroAt(play.board, seat);
    if (fighter.status !== 'inside') continue;
    fighter.dodged = [...spend.dodges];
    fighter.covered = positives(pieces, 'explosive') > 0;
    if (round.throws.length > 1) fighter.jointMark = round.id;
    if (spend.flee) moveHero(play, fighter, spend.flee);
    else
      damage(play, fighter, counterAttack, {
        cause: 'counterAttack',
        faceUp: false,
        by: attackers,
      });
  }
}

/** V-46: nothing is dealt until the clock ends. */
function declare(play: Play, hero: Hero, declared: CommandOf<'declare'>): void {
  const round = required(roundOf(boardSnapshot(play), hero.seat), 'round');
  const target = required(round.targetHero, 'target hero');
  const duel = duelBetween(play, hero.seat, target);
  duel[round.distance === 0 ? 'damage' : 'shotDamage'] += declared.damage;
  duel.dodges += declared.dodges;
  hero.covered = round.throws.some(({ pieces }) => positives(pieces, 'explosive') > 0);
  closeRound(play, round);
  const { damage: dealt, dodges } = declared;
  play.tell({ type: 'declared', seat: hero.seat, target, damage: dealt, dodges });
}

export function spendSuccesses(play: Play, hero: Hero, how: CommandOf<'spend' | 'declare'>): void {
  if (how.type === 'spend') spendOnCreatures(play, hero, how);
  else declare(play, hero, how);
}

/** V-41. All attacks are counted on the board as it stood, so a creature whose foe dies does not strike twice. */
export function finalAttacks(play: Play, { attackers }: StepArguments['finalAttacks']): void {
  const now = boardSnapshot(play);
  const striking = Object.entries(now.creatures).filter(([id]) => attackers.includes(id));
  const board = { ...now, creatures: Object.fromEntries(striking) };
  // They strike at one moment, so each has a part in every death.
  const by = Object.values(board.creatures).filter(({ foe }) => foe !== undefined);
  for (const hero of heroesInside(board)) {
    const attack = finalAttackOn(board, hero);
    damage(play, heroAt(play.board, hero.seat), attack, {
      cause: 'finalAttack',
      faceUp: false,
      by,
    });
  }
}

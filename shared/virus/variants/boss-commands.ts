// When a Boss player's commands are legal. How many cards they hold is public, so the board is enough.
import type { Board, BossPlayer, Creature } from '../board.ts';
import { hitPointsLeft } from '../combat.ts';
import type { BossCommand, CommandOf } from '../commands.ts';
import { refusal, unless, type Verdict } from '../legality/refusals.ts';
import { isFull, isMinion } from '../occupants.ts';
import { passage } from '../passage.ts';
import {
  alertedBy,
  bossOf,
  bossPlayerAt,
  freeSteps,
  isLeader,
  stepsWhenDriven,
  waysFrom,
} from './boss-players.ts';

function judgeCrowning(board: Board, player: BossPlayer, crown: CommandOf<'crown'>): Verdict {
  const creature = board.creatures[crown.creature];
  return (
    unless(!bossOf(board, player.seat), 'hasBoss') ??
    unless(creature && isLeader(creature), 'notALeader') ??
    unless(creature?.foe === undefined, 'creatureInCombat') ??
    unless(crown.card < player.cardsHeld, 'noSuchBossCard')
  );
}

function judgeMutation(board: Board, player: BossPlayer, mutate: CommandOf<'mutate'>): Verdict {
  const creature = board.creatures[mutate.creature];
  if (!creature || !isMinion(creature.figure)) return refusal('notAMinion');
  return (
    unless(creature.foe === undefined, 'creatureInCombat') ??
    unless(mutate.card < player.cardsHeld, 'noSuchBossCard') ??
    // The card of a Boss on the map is still the player's.
    unless(player.cardsHeld > 1 || bossOf(board, player.seat), 'lastBossCard') ??
    unless(board.pool[mutate.figure], 'notInPool') ??
    unless(!isFull(board, creature.cell), 'noSpaceToGrow')
  );
}

function judgeStrain(boss: Creature): Verdict {
  return unless(hitPointsLeft(boss) > 1, 'lastHitPoint');
}

/** VV-9, VV-11 */
export function judgeBossCommand(board: Board, seat: number, command: BossCommand): Verdict {
  const player = bossPlayerAt(board, seat);
  const isGo = board.awaited.some((one) => one.seat === seat && one.kind === 'bossGo');
  if (!player || !isGo) return refusal('notYourGo');
  if (command.type === 'crown') return judgeCrowning(board, player, command);
  if (command.type === 'mutate') return judgeMutation(board, player, command);

  const boss = bossOf(board, seat);
  if (!boss) return refusal('noBoss');
  switch (command.type) {
    case 'uncrown':
      return unless(boss.figure !== 'risen', 'risenStays') ?? unless(!boss.hurt, 'bossWounded');
    case 'moveBoss':
      return (
        unless(waysFrom(board, boss.cell).includes(command.to), 'bossStopped') ??
        unless(!passage(board, [boss], boss.cell, command.to).stoppedBy, 'bossStopped') ??
        (freeSteps(board, player) > 0 ? undefined : judgeStrain(boss))
      );
    case 'driveGroup':
      return (
        unless(alertedBy(board, boss).has(command.cell), 'outOfReach') ??
        unless(stepsWhenDriven(board, command.cell).length, 'groupCannotMove') ??
        judgeStrain(boss)
      );
  }
}

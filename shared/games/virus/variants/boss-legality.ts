// When a Boss player's commands are legal. How many cards they hold is public, so the board is enough.
import type { Board, BossPlayer, Creature } from '../board.ts';
import { hitPointsLeft } from '../combat/combat.ts';
import type { BossCommand, CommandOf } from '../commands.ts';
import { stepOf } from '../creatures/step.ts';
import { isFull, isMinion } from '../map/occupants.ts';
import { ensure, type MaybeRefusal, refusal } from '../refusals.ts';
import {
  alertedBy,
  bossOf,
  bossPlayerAt,
  freeSteps,
  isLeader,
  stepsWhenDriven,
  waysFrom,
} from './boss-players.ts';

function whyIllegalCrowning(
  board: Board,
  player: BossPlayer,
  crown: CommandOf<'crown'>,
): MaybeRefusal {
  const creature = board.creatures[crown.creature];
  return (
    ensure(!bossOf(board, player.seat), 'hasBoss') ??
    ensure(creature && isLeader(creature), 'notALeader') ??
    ensure(creature?.foe === undefined, 'creatureInCombat') ??
    ensure(crown.card < player.cardsHeld, 'noSuchBossCard')
  );
}

function whyIllegalMutation(
  board: Board,
  player: BossPlayer,
  mutate: CommandOf<'mutate'>,
): MaybeRefusal {
  const creature = board.creatures[mutate.creature];
  if (!creature || !isMinion(creature.figure)) return refusal('notAMinion');
  return (
    ensure(creature.foe === undefined, 'creatureInCombat') ??
    ensure(mutate.card < player.cardsHeld, 'noSuchBossCard') ??
    // The card of a Boss on the map is still the player's.
    ensure(player.cardsHeld > 1 || bossOf(board, player.seat), 'lastBossCard') ??
    ensure(board.pool[mutate.figure], 'notInPool') ??
    ensure(!isFull(board, creature.cell), 'noSpaceToGrow')
  );
}

function whyIllegalStrain(boss: Creature): MaybeRefusal {
  return ensure(hitPointsLeft(boss) > 1, 'lastHitPoint');
}

/** VV-9, VV-11 */
export function whyIllegalBossCommand(
  board: Board,
  seat: number,
  command: BossCommand,
): MaybeRefusal {
  const player = bossPlayerAt(board, seat);
  const isGo = board.awaited.some((one) => one.seat === seat && one.kind === 'bossGo');
  if (!player || !isGo) return refusal('notYourGo');
  if (command.type === 'crown') return whyIllegalCrowning(board, player, command);
  if (command.type === 'mutate') return whyIllegalMutation(board, player, command);

  const boss = bossOf(board, seat);
  if (!boss) return refusal('noBoss');
  switch (command.type) {
    case 'uncrown':
      return ensure(boss.figure !== 'risen', 'risenStays') ?? ensure(!boss.hurt, 'bossWounded');
    case 'moveBoss':
      return (
        ensure(waysFrom(board, boss.cell).includes(command.to), 'bossStopped') ??
        ensure(!stepOf(board, [boss], boss.cell, command.to).stoppedBy, 'bossStopped') ??
        (freeSteps(board, player) > 0 ? undefined : whyIllegalStrain(boss))
      );
    case 'driveGroup':
      return (
        ensure(alertedBy(board, boss).has(command.cell), 'outOfReach') ??
        ensure(stepsWhenDriven(board, command.cell).length, 'groupCannotMove') ??
        whyIllegalStrain(boss)
      );
  }
}

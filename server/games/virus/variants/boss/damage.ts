import type { Creature } from '#shared/games/virus/board.ts';
import { hitPointsLeft } from '#shared/games/virus/combat/combat.ts';
import { creatureById, named } from '../../creatures/creatures.ts';
import { boardSnapshot, type Play, plain } from '../../engine/play.ts';
import type { Variant } from '../../engine/ruleset.ts';

export function hurtBoss(play: Play, boss: Creature, damage: number): void {
  boss.hurt = (boss.hurt ?? 0) + damage;
  play.tell({ type: 'bossHurt', creature: named(boss), cell: boss.cell, damage });
}

function beginRest(play: Play): void {
  if (play.board.bossPlayers.length === 0) return;
  const bosses = Object.values(boardSnapshot(play).creatures).filter(({ boss }) => boss);
  play.vault.restingBosses = Object.fromEntries(bosses.map(({ id, cell }) => [id, cell]));
}

function heal(play: Play): void {
  for (const id of Object.keys(play.vault.restingBosses)) {
    const boss = creatureById(play, id);
    if (!boss.hurt) continue;
    if (boss.hurt > 1) boss.hurt -= 1;
    else delete boss.hurt;
    play.tell({ type: 'bossHealed', creature: named(boss), cell: boss.cell });
  }
}

/** VV-12: with a Boss player at the table, damage to a Boss stays. */
export const lastingDamage: Variant = {
  // The weakest takes it first. Its last hit point can only be bought as a kill.
  onSpareDamage(play, creatures, damage) {
    if (play.board.bossPlayers.length === 0) return;
    const bosses = creatures.filter(({ id, boss }) => boss && play.board.creatures[id]);
    let left = damage;
    for (const boss of bosses.sort((one, other) => hitPointsLeft(one) - hitPointsLeft(other))) {
      const dealt = Math.min(left, hitPointsLeft(boss) - 1);
      if (dealt > 0) hurtBoss(play, creatureById(play, boss.id), dealt);
      left -= dealt;
    }
  },

  // To be shot at is to fight.
  onSettled({ board, vault }) {
    for (const [id, cell] of Object.entries(plain(vault.restingBosses))) {
      const boss = board.creatures[id];
      const isShotAt = Object.values(board.rounds).some(
        (round) => round.kind === 'shot' && round.cell === cell,
      );
      if (boss?.cell !== cell || boss.foe !== undefined || isShotAt) delete vault.restingBosses[id];
    }
  },

  // The rest begins after a rotating room has slid, which is no move of the Boss's.
  after: { readyCheck: beginRest, beginTurnEnd: heal },
};

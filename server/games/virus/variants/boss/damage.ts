import type { Creature } from '#shared/virus/board.ts';
import { hitPointsLeft } from '#shared/virus/combat.ts';
import { creatureById, named } from '../../rules/creatures.ts';
import { look, type Play } from '../../rules/play.ts';
import type { Variant } from '../../rules/ruleset.ts';

export function hurtBoss(play: Play, boss: Creature, damage: number): void {
  boss.hurt = (boss.hurt ?? 0) + damage;
  play.tell({ type: 'bossHurt', creature: named(boss), cell: boss.cell, damage });
}

/** It changes when the Boss moves, is hurt, or comes into combat. */
function postureOf({ cell, hurt, foe }: Creature): string {
  return [cell, hurt, foe].join(' ');
}

function heal(play: Play): void {
  for (const id of Object.keys(play.vault.restingBosses)) {
    const boss = creatureById(play, id);
    if (boss.hurt && boss.hurt > 1) boss.hurt -= 1;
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

  onNewTurn(play) {
    for (const creature of Object.values(look(play).creatures)) {
      if (creature.hurt && creature.foe === undefined)
        play.vault.restingBosses[creature.id] = postureOf(creature);
    }
  },

  onSettled({ board, vault }) {
    for (const [id, posture] of Object.entries(vault.restingBosses)) {
      const boss = board.creatures[id];
      if (!boss || postureOf(boss) !== posture) delete vault.restingBosses[id];
    }
  },

  after: { beginTurnEnd: heal },
};

import type { BossCard, Creature } from '#shared/games/virus/board.ts';
import { bossOf, freeSteps } from '#shared/games/virus/variants/boss-players.ts';
import { required } from '#shared/lists.ts';
import { creatureById, named, removeCreature, standUp } from '../../creatures/creatures.ts';
import { placeCreature } from '../../creatures/placing.ts';
import { boardSnapshot, doNext, type Play } from '../../engine/play.ts';
import type { Variant } from '../../engine/ruleset.ts';
import { hurtBoss } from './damage.ts';
import { lead } from './leading.ts';
import { handOf } from './side.ts';
import { interruptGo, playerAt } from './turns.ts';

function ownBoss(play: Play, seat: number): Creature {
  return required(bossOf(play.board, seat), 'Boss');
}

function takeFromHand(play: Play, seat: number, card: number): BossCard {
  return { ...required(handOf(play, seat).splice(card, 1)[0], 'Boss card') };
}

/** VV-9, VV-11: what a Boss player can do in a go. */
export const bossCommands: Variant = {
  commands: {
    crown(play, seat, { creature: id, card: at }) {
      const creature = creatureById(play, id);
      const card = takeFromHand(play, seat, at);
      Object.assign(creature, { boss: true, owner: seat, card });
      standUp(play, creature.cell);
      play.tell({ type: 'crowned', seat, creature: named(creature), cell: creature.cell, card });
    },

    uncrown(play, seat) {
      const boss = ownBoss(play, seat);
      handOf(play, seat).push({ ...required(boss.card, 'Boss card') });
      boss.boss = false;
      delete boss.card;
      delete boss.owner;
      play.tell({ type: 'uncrowned', seat, creature: named(boss), cell: boss.cell });
    },

    moveBoss(play, seat, { to }) {
      const [player, boss] = [playerAt(play, seat), ownBoss(play, seat)];
      if (freeSteps(boardSnapshot(play), player) > 0) player.stepsTaken += 1;
      else hurtBoss(play, boss, 1);
      interruptGo(play, seat, boss.cell);
      lead(play, seat, [boss], boss.cell, to);
    },

    driveGroup(play, seat, { cell }) {
      hurtBoss(play, ownBoss(play, seat), 1);
      interruptGo(play, seat, cell);
      doNext(play, { step: 'stepGroup', cell });
    },

    mutate(play, seat, { creature, figure, card }) {
      const minion = creatureById(play, creature);
      const { cell } = minion;
      play.rules.discardBossCard(play, takeFromHand(play, seat, card));
      play.tell({ type: 'mutated', seat, was: named(minion), cell });
      removeCreature(play, minion);
      placeCreature(play, figure, cell);
    },
  },
};

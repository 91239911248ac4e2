import { required } from '#shared/lists.ts';
import type { BossCard, BossPlayer, Creature } from '#shared/virus/board.ts';
import { roomAt } from '#shared/virus/map.ts';
import { bossOf, bossPlayerAt, freeSteps } from '#shared/virus/variants/boss-players.ts';
import {
  creatureById,
  named,
  placeCreature,
  removeCreature,
  standUp,
} from '../../rules/creatures.ts';
import { ask, doNext, look, type Play } from '../../rules/play.ts';
import type { Variant } from '../../rules/ruleset.ts';
import type { Step } from '../../state.ts';
import { hurtBoss } from './damage.ts';
import { lead } from './leading.ts';
import { handOf } from './side.ts';

function playerAt(play: Play, seat: number): BossPlayer {
  return required(bossPlayerAt(play.board, seat), 'Boss player');
}

function ownBoss(play: Play, seat: number): Creature {
  return required(bossOf(play.board, seat), 'Boss');
}

function takeFromHand(play: Play, seat: number, card: number): BossCard {
  return { ...required(handOf(play, seat).splice(card, 1)[0], 'Boss card') };
}

function everyGo(play: Play, go: 'opening' | 'closing'): Step[] {
  return play.board.bossPlayers.map(({ seat }) => ({ step: 'bossGo', seat, go }));
}

/** Puts the go aside while a move asks its own questions, and readies one step from a room. */
function interruptGo(play: Play, seat: number, from: string): void {
  const { vault } = play;
  vault.prompts = vault.prompts.filter(({ kind }) => kind !== 'bossGo');
  doNext(play, { step: 'bossGo', seat, go: required(playerAt(play, seat).go, 'go') });
  vault.marches[from] = { steps: 1, bonusesTaken: [], nudged: true };
}

/** VV-9, VV-11: each player has a go before the groups move, and one after new creatures are placed. */
export const bossCommands: Variant = {
  after: {
    checkInfection: (play) => doNext(play, { step: 'beginBossGos' }),

    beginMarch({ board }) {
      for (const player of board.bossPlayers) {
        const boss = bossOf(board, player.seat);
        player.slowed = boss ? roomAt(board, boss.cell).slowed : 0;
      }
    },
  },

  steps: {
    // A step of its own, so that a hero who has just changed sides has a go too.
    beginBossGos(play) {
      if (play.board.bossPlayers.length === 0) return;
      const { agenda } = play.vault;
      for (const player of play.board.bossPlayers) player.stepsTaken = 0;
      const turnEnd = agenda.findIndex(({ step }) => step === 'beginTurnEnd');
      agenda.splice(turnEnd, 0, ...everyGo(play, 'closing'));
      doNext(play, ...everyGo(play, 'opening'));
    },

    bossGo(play, { seat, go }) {
      playerAt(play, seat).go = go;
      ask(play, seat, { kind: 'bossGo', about: {}, options: [{}], suggested: 0 });
    },
  },

  answers: {
    bossGo(play, { seat }) {
      const player = playerAt(play, seat);
      const boss = bossOf(look(play), seat);
      if (boss && player.go === 'closing') doNext(play, { step: 'firePower', creature: boss.id });
      delete player.go;
    },
  },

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
      if (freeSteps(look(play), player) > 0) player.stepsTaken += 1;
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

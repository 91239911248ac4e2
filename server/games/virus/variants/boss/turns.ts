import type { BossPlayer } from '#shared/games/virus/board.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import { roomAt } from '#shared/games/virus/map/map.ts';
import { bossOf, bossPlayerAt } from '#shared/games/virus/variants/boss-players.ts';
import { required } from '#shared/lists.ts';
import { ask, boardSnapshot, doNext, type Play } from '../../engine/play.ts';
import type { Variant } from '../../engine/ruleset.ts';
import type { Step } from '../../state.ts';

export function playerAt(play: Play, seat: number): BossPlayer {
  return required(bossPlayerAt(play.board, seat), 'Boss player');
}

function everyGo(play: Play, go: 'opening' | 'closing'): Step[] {
  return play.board.bossPlayers.map(({ seat }) => ({ step: 'bossGo', seat, go }));
}

/** Puts the go aside while a move asks its own questions, and readies one step from a room. */
export function interruptGo(play: Play, seat: number, from: Cell): void {
  const { vault } = play;
  vault.prompts = vault.prompts.filter(({ kind }) => kind !== 'bossGo');
  doNext(play, { step: 'bossGo', seat, go: required(playerAt(play, seat).go, 'go') });
  vault.marches[from] = { steps: 1, bonusesTaken: [], nudged: true };
}

/** VV-9, VV-11: each player has a go before the groups move, and one after new creatures are placed. */
export const bossGos: Variant = {
  // A move that decides the game cuts its go short.
  onEnded({ board }) {
    for (const player of board.bossPlayers) delete player.go;
  },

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
      const boss = bossOf(boardSnapshot(play), seat);
      if (boss && player.go === 'closing') doNext(play, { step: 'firePower', creature: boss.id });
      delete player.go;
    },
  },
};

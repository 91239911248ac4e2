// Who is on the creatures' side, their cards, and whose win it is.

import type { BossCard } from '#shared/games/virus/board.ts';
import { heroesInside } from '#shared/games/virus/map/occupants.ts';
import { bossOf } from '#shared/games/virus/variants/boss-players.ts';
import { distinct, required } from '#shared/lists.ts';
import { revealBoss } from '../../creatures/bosses.ts';
import { ask, boardSnapshot, type Play } from '../../engine/play.ts';
import type { Variant } from '../../engine/ruleset.ts';

export function handOf({ vault }: Play, seat: number): BossCard[] {
  return required(vault.bossHands[seat], 'hand');
}

export function seatBossPlayer(play: Play, seat: number, hand: BossCard[], risen: boolean): void {
  play.vault.bossHands[seat] = hand;
  play.board.bossPlayers.push({ seat, risen, cardsHeld: hand.length, hand: [], stepsTaken: 0 });
}

/** VV-6, VV-9, VV-12 */
export const bossSide: Variant = {
  policies: (base) => ({
    isPresent: (board, prompt) => prompt.kind === 'changeSides' || base.isPresent(board, prompt),

    takeBossCard(play) {
      const { vault } = play;
      if (vault.bossDeck.length === 0)
        vault.bossDeck = play.random('variants').shuffled(vault.bossDiscards.splice(0));
      return base.takeBossCard(play);
    },

    discardBossCard(play, card) {
      if (play.board.bossPlayers.length > 0) play.vault.bossDiscards.push(card);
      else base.discardBossCard(play, card);
    },
  }),

  onRisen(play, { seat }, creature) {
    if (!play.board.creatures[creature]) return;
    const options = [{ changes: false }, { changes: true }];
    ask(play, seat, { kind: 'changeSides', about: { creature }, options, suggested: 0 });
  },

  answers: {
    changeSides(play, { seat, about }, { changes }) {
      const boss = play.board.creatures[about.creature];
      if (!changes || !boss) return;
      seatBossPlayer(play, seat, [], true);
      boss.owner = seat;
      play.tell({ type: 'changedSides', seat });
      revealBoss(play, boss);
    },
  },

  onSettled(play) {
    if (play.board.bossPlayers.length === 0) return;
    for (const player of play.board.bossPlayers) {
      const { seat } = player;
      const hand = handOf(play, seat);
      if (hand.length === 0 && !bossOf(boardSnapshot(play), seat)) {
        hand.push(play.rules.takeBossCard(play));
        play.tell({ type: 'bossCardDrawn', seat });
      }
      player.cardsHeld = hand.length;
    }
  },

  onSlain({ board }, by) {
    if (heroesInside(board).length > 0) return;
    const [slayer, other] = distinct(by.flatMap(({ owner }) => owner ?? []));
    if (slayer !== undefined && other === undefined) board.slayer = slayer;
  },
};

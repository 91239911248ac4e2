import { groupIn, heroAt, heroesInside } from '#shared/games/virus/map/occupants.ts';
import { distinct } from '#shared/lists.ts';
import { nearestWithSpace } from '../creatures/bosses.ts';
import { ask, boardSnapshot, choices, doNext, type Play, plain } from '../engine/play.ts';
import type { Variant } from '../engine/ruleset.ts';
import { checkWounds } from '../heroes/infection.ts';
import { woundCardsOf } from '../heroes/wounds.ts';
import { dealDisplay } from '../map/building.ts';
import { equipShort } from './short-equipment.ts';

function offerReturn(play: Play, { seat }: { seat: number }): void {
  const board = boardSnapshot(play);
  const places = heroesInside(board).flatMap((host) => {
    const cell = nearestWithSpace(board, host.cell, 1);
    return cell ? [{ seat: host.seat, cell }] : [];
  });
  const options = distinct(places, ({ cell }) => cell);
  const question = choices(options, ({ cell }) => groupIn(board, cell).length);
  ask(play, seat, { kind: 'comeBack', about: {}, ...question });
}

/** VV-3 */
export const continuousLife: Variant = {
  policies: (base) => ({
    isPresent: (board, prompt) => prompt.kind === 'comeBack' || base.isPresent(board, prompt),
  }),

  onHeroOut({ board }, hero) {
    const hasTime = hero.status === 'dead' && hero.lastTurn > board.turn;
    if (hasTime && heroesInside(board).length > 0) hero.returning = true;
  },

  onRisen(_play, hero) {
    delete hero.returning;
  },

  onEnded({ board }) {
    for (const hero of board.heroes) delete hero.returning;
  },

  onNewTurn(play) {
    for (const hero of play.board.heroes.filter(({ returning }) => returning)) {
      // One who died after the check of the dead would otherwise miss a whole turn.
      if (checkWounds(play, hero)) delete hero.returning;
      else doNext(play, { step: 'offerReturn', seat: hero.seat });
    }
  },

  steps: { offerReturn },

  answers: {
    comeBack(play, { seat }, { cell }) {
      const { vault } = play;
      const hero = heroAt(play.board, seat);
      vault.unchecked = vault.unchecked.filter((dead) => dead !== seat);
      vault.woundDeck.unshift(...woundCardsOf(play, hero).splice(0));
      vault.roomDeck.unshift(...hero.display.splice(0), ...hero.netCards.splice(0));
      Object.assign(hero, { status: 'inside', cell, wounds: [], justDrawn: [] });
      delete hero.returning;
      delete hero.outOnTurn;
      delete hero.carriesMorbo;
      hero.display = dealDisplay(vault.roomDeck);
      // The Lab cards that were passed over are shuffled back (V-6).
      vault.roomDeck = play.random('variants').shuffled(plain(vault.roomDeck));
      equipShort(play, hero);
      play.tell({ type: 'cameBack', seat, cell });
    },
  },
};

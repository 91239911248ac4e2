import { MORBO_BACKS } from '#shared/games/virus/content/extras.ts';
import { heroAt, heroesIn, heroesInside } from '#shared/games/virus/map/occupants.ts';
import { count } from '#shared/lists.ts';
import { boardSnapshot, type Play } from '../../engine/play.ts';
import type { Variant } from '../../engine/ruleset.ts';
import { wound } from '../../heroes/wounds.ts';

/** Counted on the board as it stood, so one who catches it now spreads it from the next turn. */
function spread(play: Play): void {
  const board = boardSnapshot(play);
  for (const { seat, cell } of heroesInside(board)) {
    const carriers = count(
      heroesIn(board, cell),
      (one) => one.seat !== seat && one.carriesMorbo === true,
    );
    wound(play, heroAt(play.board, seat), carriers, { cause: 'morbo', faceUp: false });
  }
}

/** VV-21 */
export const morbo: Variant = {
  policies: (base) => ({
    newWoundDeck(random, mix) {
      const deck = base.newWoundDeck(random, mix);
      const plainBacks = random.shuffled(deck.filter(({ deepBack }) => !deepBack));
      for (const card of plainBacks.slice(0, MORBO_BACKS)) card.morboBack = true;
      return deck;
    },
  }),

  onWoundDrawn(play, hero) {
    if (hero.carriesMorbo || !play.vault.woundDeck.at(-1)?.morboBack) return;
    hero.carriesMorbo = true;
    play.tell({ type: 'caughtMorbo', seat: hero.seat });
  },

  after: { bleed: spread },
};

import { debtFor } from '#shared/games/virus/creatures/breeding.ts';
import { headCount, heroAt } from '#shared/games/virus/map/occupants.ts';
import { effect } from '#shared/games/virus/turn/effects.ts';
import { CUBES_TO_TURN_UP } from '#shared/games/virus/variants/extras.ts';
import { repeat } from '#shared/lists.ts';
import { loseCubes } from '../economy/stock.ts';
import { boardSnapshot, doNext, type Play } from '../engine/play.ts';
import type { Variant } from '../engine/ruleset.ts';
import { isClosing } from '../turn/ending.ts';
import { startClock } from '../turn/turn.ts';

/** VV-2: creatures for each hero, by the card's number. */
function timesH(number: number): number {
  return number >= 10 ? 3 : number >= 8 ? 2 : number >= 6 ? 1 : 0;
}

function reinforce(play: Play): void {
  const card = play.vault.eventDeck.at(-2);
  const isEnding = isClosing(play) || play.vault.roomDeck.length === 0;
  if (!card || isEnding || effect(play.board, 'noBreeding')) return;
  const board = boardSnapshot(play);
  const count = timesH(card.number) * headCount(board);
  play.tell({ type: 'reinforced', number: card.number, count });
  doNext(play, {
    step: 'breed',
    ...debtFor(board, board.lead, repeat('multi', count)),
    extra: true,
  });
}

/** VV-1, VV-2 */
export const noRealTime: Variant = {
  policies: () => ({ phaseDeadline: () => undefined }),

  onSetUp({ board }) {
    board.seconds = 0;
  },

  steps: {
    // With no clock there is nothing to be ready for.
    readyCheck(play) {
      play.board.clockStartsAt = play.now;
      play.board.clockEndsAt = play.now;
      play.vault.accepting = [];
      startClock(play);
    },
  },

  after: { adrenalineCrash: reinforce },

  commands: {
    turnCardUp(play, seat, { card }) {
      const hero = heroAt(play.board, seat);
      loseCubes(hero, CUBES_TO_TURN_UP);
      hero.flipped = hero.flipped.filter((id) => id !== card);
      play.tell({ type: 'cardTurnedUp', seat });
    },
  },
};

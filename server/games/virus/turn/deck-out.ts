// V-77: the game ends at once when the last room card is taken, by any draw.

import type { Play } from '../engine/play.ts';
import { plain } from '../engine/play.ts';
import type { Step, StepName } from '../state.ts';
import { endGame } from './ending.ts';

const WOUNDS_DUE = ['adrenalineCrash', 'settleDuels', 'offerWoundRedraws', 'bleed'] as const;

/** The deck is empty, and the game has yet to be wound up. */
export function isDeckNewlyOut({ board, vault }: Play): boolean {
  return (
    board.phase !== 'ended' &&
    vault.roomDeck.length === 0 &&
    !plain(vault.agenda).some(({ step }) => step === 'endForDeck')
  );
}

/** Drops all that was still to happen in this turn, but for its wounds. No prompt or throw may be open. */
export function windUpForDeck(play: Play): void {
  const { board, vault } = play;
  const isAfterClock = board.phase === 'slow' || board.phase === 'turnEnd';
  const isDue = (name: StepName): boolean =>
    !isAfterClock || vault.agenda.some(({ step }) => step === name);
  vault.agenda = [...WOUNDS_DUE.filter(isDue), 'endForDeck' as const].map(
    (step): Step => ({ step }),
  );
  vault.marches = {};
  board.phase = 'turnEnd';
}

export function endForDeck(play: Play): void {
  endGame(play, 'deckOut');
}

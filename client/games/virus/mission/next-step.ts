import type { Board, Hero } from '#shared/games/virus/board.ts';
import { COMPUTER_GOODS } from '#shared/games/virus/variants/demands.ts';
import { computerCell } from '#shared/games/virus/variants/extras.ts';
import type { Demand } from '#shared/games/virus/vocabulary.ts';
import { placeOf } from '../map/descriptions.ts';
import { missionWords } from './words.ts';

const { scenarios } = missionWords;

/** What is to be done next about a demand that is still open. */
export function nextStep(
  board: Board,
  demand: Demand,
  viewer: Hero | undefined,
  name: (seat: number) => string,
): string {
  const { child, captive } = board;
  switch (demand) {
    case 'reboot': {
      const cell = computerCell(board);
      const lacking = COMPUTER_GOODS.filter((good) => viewer?.stock[good] === 0);
      return scenarios.computer(cell === undefined ? undefined : placeOf(board, cell), lacking);
    }
    case 'saveTheChild':
      if (!child) return scenarios.childToCome(board.demands.saveTheChild?.trapMarks ?? 0);
      return child.follows === undefined
        ? scenarios.reachChild(placeOf(board, child.cell))
        : scenarios.leadChild(name(child.follows));
    case 'captive':
      return captive === undefined ? scenarios.captiveToCome : scenarios.freeCaptive(name(captive));
  }
}

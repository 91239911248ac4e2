import type { Board } from '#shared/virus/board.ts';
import { heroesInside } from '#shared/virus/occupants.ts';
import type { Ending } from '#shared/virus/vocabulary.ts';
import { isAntidoteOut } from '#shared/virus/way-out.ts';
import type { Play } from './play.ts';
import { revealWounds } from './wounds.ts';

/** V-77: the clock has ended for the last time, and only the wounds due are still to be dealt. */
export function isClosing(board: Board): boolean {
  if (board.phase !== 'slow' && board.phase !== 'turnEnd') return false;
  return isAntidoteOut(board) || heroesInside(board).every((hero) => hero.lastTurn <= board.turn);
}

/** V-78 */
export function endingOf(board: Board): Ending {
  if (isAntidoteOut(board)) return 'escaped';
  const lostNow = board.heroes.some(
    (hero) => hero.status === 'lost' && hero.outOnTurn === board.turn,
  );
  return lostNow ? 'timeUp' : 'nobodyInside';
}

export function endGame(play: Play, ending: Ending): void {
  const { board, vault } = play;
  board.phase = 'ended';
  board.ending = ending;
  vault.agenda = [];
  for (const hero of board.heroes) revealWounds(play, hero);
  play.tell({ type: 'ended', ending });
}

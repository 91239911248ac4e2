import { required } from '#shared/lists.ts';
import type { Board } from '#shared/virus/board.ts';
import { heroesInside } from '#shared/virus/occupants.ts';
import { haveHeroesWon, spyVictory } from '#shared/virus/victory.ts';
import type { Ending } from '#shared/virus/vocabulary.ts';
import { isAntidoteOut } from '#shared/virus/way-out.ts';
import { truthOf } from './claims.ts';
import type { Play } from './play.ts';
import { revealWounds } from './wounds.ts';

/**
 * V-77: the clock has ended for the last time, and only the wounds due are still to be dealt. A
 * spy game goes on with the antidote out, since who else gets out can decide it (V-76).
 */
export function isClosing(board: Board): boolean {
  if (board.phase !== 'slow' && board.phase !== 'turnEnd') return false;
  if (!board.spyMode && isAntidoteOut(board)) return true;
  return heroesInside(board).every((hero) => hero.lastTurn <= board.turn);
}

export function endingOf(board: Board): Ending {
  const lostNow = board.heroes.some(
    (hero) => hero.status === 'lost' && hero.outOnTurn === board.turn,
  );
  return lostNow ? 'timeUp' : 'nobodyInside';
}

/** V-78. The spare role card is never shown, but the roles say what it was. */
function revealSecrets(play: Play): void {
  const { board, vault } = play;
  for (const hero of board.heroes) {
    revealWounds(play, hero);
    if (board.spyMode) hero.role = required(vault.roles[hero.seat], 'role');
  }
  for (const card of board.hiddenClues) card.clue = truthOf(play, card);
}

/** The cause matters only if the antidote is still inside. */
export function endGame(play: Play, cause: Ending): void {
  const { board, vault } = play;
  board.phase = 'ended';
  board.ending = isAntidoteOut(board) ? 'escaped' : cause;
  vault.agenda = [];
  revealSecrets(play);
  const winner = spyVictory(board) ? 'spy' : haveHeroesWon(board) ? 'heroes' : 'nobody';
  play.tell({ type: 'ended', ending: board.ending, winner });
}

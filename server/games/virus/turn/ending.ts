import type { Board } from '#shared/games/virus/board.ts';
import { heroesInside } from '#shared/games/virus/map/occupants.ts';
import { isAntidoteOut } from '#shared/games/virus/map/way-out.ts';
import { hasFailedDemand, isMissionDone, winnerOf } from '#shared/games/virus/turn/victory.ts';
import type { Ending } from '#shared/games/virus/vocabulary.ts';
import { required } from '#shared/lists.ts';
import { truthOf } from '../clues/claims.ts';
import { boardSnapshot, type Play } from '../engine/play.ts';
import { revealWounds } from '../heroes/wounds.ts';

/** V-77: the clock has ended for the last time, and only the wounds due are still to be dealt. */
export function isClosing(play: Play): boolean {
  const board = boardSnapshot(play);
  if (board.phase !== 'slow' && board.phase !== 'turnEnd') return false;
  if (play.rules.isDecided(board)) return true;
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
    if (vault.figures) hero.figures = { ...vault.figures[hero.seat] };
    if (board.spyMode) hero.role = required(vault.roles[hero.seat], 'role');
  }
  for (const player of board.bossPlayers)
    player.hand = (vault.bossHands[player.seat] ?? []).map((card) => ({ ...card }));
  for (const card of board.hiddenClues) card.clue = truthOf(play, card);
}

/** The cause matters only if the antidote is still inside. */
export function endGame(play: Play, cause: Ending): void {
  const { board, vault } = play;
  board.phase = 'ended';
  const fellShort = isAntidoteOut(board) || hasFailedDemand(board);
  board.ending = isMissionDone(board) ? 'escaped' : fellShort ? 'scenarioFailed' : cause;
  vault.agenda = [];
  play.rules.onEnded(play);
  revealSecrets(play);
  play.tell({ type: 'ended', ending: board.ending, winner: winnerOf(board) });
}

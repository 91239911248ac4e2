import type { Progress } from '#server/table/game.ts';
import type { Board } from '#shared/games/virus/board.ts';
import { hasAppeared } from '#shared/games/virus/clues/claims.ts';
import { isAntidoteOut } from '#shared/games/virus/map/way-out.ts';
import { haveHeroesWon, winnerOf } from '#shared/games/virus/turn/victory.ts';

function causeOfLoss(board: Board): string {
  if (board.ending === 'scenarioFailed') return 'scenarioFailed';
  if (isAntidoteOut(board)) return 'stolen';
  if (board.ending === 'deckOut') return 'deckOut';
  if (board.heroes.every(({ status }) => status !== 'lost')) return 'killed';
  if (!board.wayOpen) return 'wayShut';
  return hasAppeared(board) ? 'notCarriedOut' : 'notFound';
}

export function progressOf(board: Board): Progress {
  const reached = {
    wayOpened: board.wayOpen,
    firstClue: board.clues.length + board.hiddenClues.length > 0,
    antidoteFound: hasAppeared(board),
    antidoteTaken: board.antidote.carrier !== undefined,
    antidoteOut: isAntidoteOut(board),
  };
  const isOpposed = board.bossPlayers.length > 0 || board.heroes.some(({ role }) => role === 'spy');
  return {
    turn: board.turn,
    milestones: Object.entries(reached).flatMap(([name, is]) => (is ? name : [])),
    lostTo: board.ending && !haveHeroesWon(board) ? causeOfLoss(board) : undefined,
    opponentWon: isOpposed ? ['spy', 'boss'].includes(winnerOf(board)) : undefined,
  };
}

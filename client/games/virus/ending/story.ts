import { sentences } from '#client/kit/grammar.ts';
import type { Board, Hero } from '#shared/games/virus/board.ts';
import { isAntidoteOut } from '#shared/games/virus/map/way-out.ts';
import {
  bestPlayerOf,
  hasFailedDemand,
  hasWon,
  spyVictory,
  winnerOf,
} from '#shared/games/virus/turn/victory.ts';
import type { Demand, Ending } from '#shared/games/virus/vocabulary.ts';
import type { Shortfall, SpyDefeat } from './words.ts';
import { endingWords } from './words.ts';

type NameOf = (seat: number) => string;

export function whySpyLost(board: Board, spy: Hero): SpyDefeat {
  if (spy.status !== 'left') return 'neverLeft';
  if (!isAntidoteOut(board)) return 'infected';
  return board.antidote.carrier === spy.seat ? 'followed' : 'antidoteOut';
}

function shortfallOf(board: Board, demand: Demand, failed: boolean): Shortfall {
  if (demand === 'reboot') return 'computerRuns';
  if (demand === 'saveTheChild') return failed ? 'childDied' : 'childLeftBehind';
  return board.heroes[board.captive ?? -1]?.status === 'dead' ? 'captiveDied' : 'captiveLeftBehind';
}

/** A demand that failed ended the game early, so those still open are not to blame. */
function shortfalls(board: Board): Shortfall[] {
  const blamed = hasFailedDemand(board) ? 'failed' : 'open';
  return Object.entries(board.demands)
    .filter(([, { state }]) => state === blamed)
    .map(([demand]) => shortfallOf(board, demand as Demand, blamed === 'failed'));
}

function bossStory(board: Board, nameOf: NameOf): string | false {
  if (winnerOf(board) !== 'boss') return false;
  if (board.slayer !== undefined) return endingWords.slayer(nameOf(board.slayer));
  return endingWords.bossesWon(board.bossPlayers.map(({ seat }) => nameOf(seat)));
}

/** Why the game ended as it did, and who won it. */
export function storyOf(board: Board, ending: Ending, nameOf: NameOf): string {
  const spy = board.heroes.find(({ role }) => role === 'spy');
  const [victory, best] = [spyVictory(board), bestPlayerOf(board)];
  if (spy && victory) return endingWords.spyWon(nameOf(spy.seat), victory);
  return sentences([
    ending === 'scenarioFailed'
      ? endingWords.scenarioFailed(isAntidoteOut(board), shortfalls(board))
      : endingWords.reason(ending, spy ? 'loyal' : board.bossPlayers.length > 0 ? 'heroes' : 'all'),
    spy
      ? endingWords.spyLost(nameOf(spy.seat), whySpyLost(board, spy))
      : board.spyMode && endingWords.noSpy,
    bossStory(board, nameOf),
    best !== undefined && endingWords.bestPlayer(nameOf(best)),
  ]);
}

/** For a seat, or with none for a spectator, who is taken to side with the heroes. */
export function verdictFor(
  board: Board,
  seat: number | undefined,
): { title: string; won: boolean } {
  const winner = winnerOf(board);
  const won = seat === undefined ? winner === 'heroes' : hasWon(board, seat);
  if (seat === undefined && winner === 'spy') return { title: endingWords.spyWins, won };
  if (seat === undefined && winner === 'boss') return { title: endingWords.bossWins, won };
  if (won && seat !== undefined && seat === bestPlayerOf(board))
    return { title: endingWords.best, won };
  return { title: won ? endingWords.victory : endingWords.defeat, won };
}

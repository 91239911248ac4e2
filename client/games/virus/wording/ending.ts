import { sentences } from '#client/wording/grammar.ts';
import type { Shortfall, SpyDefeat } from '#client/wording/virus/ending.ts';
import { words } from '#client/wording/virus.ts';
import type { Board, Hero } from '#shared/virus/board.ts';
import {
  bestPlayerOf,
  hasFailedDemand,
  hasWon,
  spyVictory,
  winnerOf,
} from '#shared/virus/victory.ts';
import type { Demand, Ending } from '#shared/virus/vocabulary.ts';
import { isAntidoteOut } from '#shared/virus/way-out.ts';

type NameOf = (seat: number) => string;

function whySpyLost(board: Board, spy: Hero): SpyDefeat {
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
  if (board.slayer !== undefined) return words.ending.slayer(nameOf(board.slayer));
  return words.ending.bossesWon(board.bossPlayers.map(({ seat }) => nameOf(seat)));
}

/** Why the game ended as it did, and who won it. */
export function storyOf(board: Board, ending: Ending, nameOf: NameOf): string {
  const spy = board.heroes.find(({ role }) => role === 'spy');
  const [victory, best] = [spyVictory(board), bestPlayerOf(board)];
  if (spy && victory) return words.ending.spyWon(nameOf(spy.seat), victory);
  return sentences([
    ending === 'scenarioFailed'
      ? words.ending.scenarioFailed(isAntidoteOut(board), shortfalls(board))
      : words.ending.reason(
          ending,
          spy ? 'loyal' : board.bossPlayers.length > 0 ? 'heroes' : 'all',
        ),
    spy
      ? words.ending.spyLost(nameOf(spy.seat), whySpyLost(board, spy))
      : board.spyMode && words.ending.noSpy,
    bossStory(board, nameOf),
    best !== undefined && words.ending.bestPlayer(nameOf(best)),
  ]);
}

/** For a seat, or with none for a spectator, who is taken to side with the heroes. */
export function verdictFor(
  board: Board,
  seat: number | undefined,
): { title: string; won: boolean } {
  const winner = winnerOf(board);
  const won = seat === undefined ? winner === 'heroes' : hasWon(board, seat);
  if (seat === undefined && winner === 'spy') return { title: words.ending.spyWins, won };
  if (seat === undefined && winner === 'boss') return { title: words.ending.bossWins, won };
  if (won && seat !== undefined && seat === bestPlayerOf(board))
    return { title: words.ending.best, won };
  return { title: won ? words.ending.victory : words.ending.defeat, won };
}

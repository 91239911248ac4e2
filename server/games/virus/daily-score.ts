import type { Board } from '#shared/games/virus/board.ts';
import { hasAppeared } from '#shared/games/virus/clues/claims.ts';
import { LAST_TURN } from '#shared/games/virus/limits.ts';
import { haveHeroesWon } from '#shared/games/virus/turn/victory.ts';
import { count, sum } from '#shared/lists.ts';
import type { ScorePart } from '#shared/table/daily.ts';

/** Any win beats any loss: the most that a loss can score is 300, and wounds take at most 200 from a win. */
export function dailyScoreOf(board: Board): ScorePart[] {
  const { heroes, wayOpen, antidote, turn } = board;
  const won = haveHeroesWon(board);
  const goal = (name: string, isMet: boolean, each: number): ScorePart => ({
    name,
    count: Number(isMet),
    each,
    isGoal: true,
  });
  const ifWon = (name: string, number: number, each: number): ScorePart => ({
    name,
    count: won ? number : 0,
    each,
  });
  const wounds = sum(heroes, ({ wounds }) => wounds.length);
  return [
    goal('wayOpened', wayOpen, 100),
    goal('antidoteFound', hasAppeared(board), 100),
    goal('antidoteTaken', antidote.carrier !== undefined, 100),
    goal('antidoteOut', won, 400),
    ifWon(
      'heroesOut',
      count(heroes, ({ status }) => status === 'left'),
      100,
    ),
    ifWon('turnsToSpare', Math.max(0, LAST_TURN - turn), 50),
    ifWon('wounds', Math.min(wounds, 20), -10),
  ];
}

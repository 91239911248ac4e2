import type { JSX } from 'preact';
import { sentences } from '#client/kit/grammar.ts';
import { EndingFrame, GameResult } from '#client/kit/screen/ending.tsx';
import type { Board } from '#shared/games/after-the-virus/board.ts';
import { missionAfter } from '#shared/games/after-the-virus/missions/campaign.ts';
import { goalOf } from '#shared/games/after-the-virus/missions/goals.ts';
import { EPILOGUE } from '../missions/story.ts';
import { missionWords } from '../missions/words.ts';
import { type NameOf, useModel } from '../model.ts';
import { endingWords } from './words.ts';

const TALLIED = ['wave', 'kills', 'saved', 'retrieved'] as const;

/** How the mission ended, and why. */
export function Outcome({ board, nameOf }: { board: Board; nameOf: NameOf }): JSX.Element | null {
  const { ending, players, turn } = board;
  if (!ending) return null;
  const won = ending.cause === 'goal';
  const shortfalls = players.map((player, seat) => {
    const unmet = goalOf(board, player).filter(({ isMet }) => !isMet);
    return unmet.length > 0 && endingWords.short(nameOf(seat), missionWords.stillTo(unmet));
  });
  const story = sentences([
    endingWords.story(ending.cause, nameOf(ending.seat ?? 0), turn),
    ...shortfalls,
    won && missionAfter(board) === board.mission && EPILOGUE,
  ]);
  return (
    <>
      <GameResult title={won ? endingWords.won : endingWords.lost} won={won} story={story} />
      <table class="tally">
        <thead>
          <tr>
            {Object.values(endingWords.columns).map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {players.map((player, seat) => (
            <tr key={seat}>
              <th>
                <bdi>{nameOf(seat)}</bdi>
              </th>
              {TALLIED.map((count) => (
                <td key={count}>{player[count]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export function EndingPanel(): JSX.Element {
  const {
    feed,
    board: { value: board },
    nameOf,
  } = useModel();
  const next = missionAfter(board);
  const retry = board.ending?.cause === 'goal' ? undefined : endingWords.retry;
  return (
    <EndingFrame feed={feed} rematch={next === board.mission ? retry : endingWords.next(next)}>
      <Outcome board={board} nameOf={nameOf} />
    </EndingFrame>
  );
}

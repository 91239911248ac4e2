import type { JSX } from 'preact';
import { noteList, sentences } from '#client/kit/grammar.ts';
import { EndingFrame, GameResult } from '#client/kit/screen/ending.tsx';
import type { GameReplay } from '#client/shell/game-client.ts';
import type { Board } from '#shared/games/necro-virus/board.ts';
import { playerAt, sideOf } from '#shared/games/necro-virus/figures.ts';
import { MIGRATIONS } from '#shared/games/necro-virus/migrations.ts';
import { goalOf } from '#shared/games/necro-virus/missions/goals.ts';
import {
  scoreOf,
  scoreParts,
  sideScore,
  standingOf,
} from '#shared/games/necro-virus/missions/scores.ts';
import { count } from '#shared/lists.ts';
import { lineOf } from '../log/words.ts';
import { manifestWords } from '../manifest-words.ts';
import type { NameOf, NecroVirusTypes } from '../model.ts';
import { useModel } from '../model.ts';
import { playerWords } from '../players/words.ts';
import { endingWords } from './words.ts';

function Ranking({ board, nameOf }: { board: Board; nameOf: NameOf }): JSX.Element {
  const winners = board.ending?.winners ?? [];
  // A team that concedes loses whatever its score.
  const isAhead = (one: number, other: number): number =>
    Number(winners.includes(one)) - Number(winners.includes(other)) ||
    Math.sign(standingOf(board, one) - standingOf(board, other));
  const seats = [...board.players.keys()].sort((one, other) => isAhead(other, one));
  return (
    <ol class="results">
      {seats.map((seat) => (
        <li key={seat} class={`row ${winners.includes(seat) ? 'won' : ''}`}>
          <p class="lines grow">
            <strong>
              {endingWords.rank(
                1 + count(seats, (other) => isAhead(other, seat) > 0),
                nameOf(seat),
              )}
            </strong>
            <small>
              {noteList([
                playerAt(board, seat).resigned && playerWords.resigned,
                ...scoreParts(board, seat).map((part) => part.count > 0 && endingWords.part(part)),
                board.mode === 'teams' &&
                  endingWords.team(
                    manifestWords.teams[sideOf(board, seat)] ?? '',
                    sideScore(board, seat),
                  ),
              ])}
            </small>
          </p>
          <b class="score">{scoreOf(board, seat)}</b>
        </li>
      ))}
    </ol>
  );
}

export function Outcome({
  board,
  nameOf,
  viewer,
}: {
  board: Board;
  nameOf: NameOf;
  viewer?: number;
}): JSX.Element | null {
  if (!board.ending) return null;
  const [{ cause, winners }, isTogether] = [board.ending, board.mode === 'cooperative'];
  const won = viewer === undefined ? winners.length > 0 : winners.includes(viewer);
  return (
    <>
      <GameResult
        title={isTogether ? endingWords.together(won) : endingWords.winners(winners.map(nameOf))}
        won={won}
        story={sentences([
          endingWords.story(cause, board.round),
          isTogether && endingWords.goal(goalOf(board)),
        ])}
      />
      {!isTogether && <Ranking board={board} nameOf={nameOf} />}
    </>
  );
}

export function EndingPanel(): JSX.Element {
  const { feed, board, nameOf, player } = useModel();
  return (
    <EndingFrame feed={feed}>
      <Outcome board={board.value} nameOf={nameOf} viewer={player.value} />
    </EndingFrame>
  );
}

export const necroVirusReplay: GameReplay<NecroVirusTypes> = {
  migrations: MIGRATIONS,
  seenAs: ({ board }, seat) => (typeof seat === 'number' ? { board, view: { seat } } : { board }),
  landmarkOf(fact, nameOf) {
    const text = ['roundBegan', 'lost', 'found', 'ended'].includes(fact.type)
      ? lineOf(fact, nameOf)
      : undefined;
    return text ? { text, turn: fact.type === 'roundBegan' ? fact.round : undefined } : undefined;
  },
  Summary: ({ state, seats }) => (
    <Outcome board={state.board} nameOf={(seat) => seats[seat]?.name ?? ''} />
  ),
};

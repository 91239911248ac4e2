import type { JSX } from 'preact';
import { noteList, sentences } from '#client/kit/grammar.ts';
import { EndingFrame, GameResult } from '#client/kit/screen/ending.tsx';
import type { Board } from '#shared/games/zombie-plague/board.ts';
import { haveHumansWon } from '#shared/games/zombie-plague/turn/refuges.ts';
import { range } from '#shared/lists.ts';
import type { FigureNames } from '../humans/figure-names.ts';
import { useModel } from '../model.ts';
import { endingWords } from './words.ts';

interface OutcomeProps {
  board: Board;
  names: FigureNames;
  seats: number;
  /** The seat that is told whether it won. */
  viewer?: number;
}

/** Who won, and why. */
export function Outcome({ board, names, seats, viewer }: OutcomeProps): JSX.Element | null {
  if (!board.ending) return null;
  const { cause, winners } = board.ending;
  const side = haveHumansWon(board) ? endingWords.humansWin : endingWords.zombiesWin;
  const won = viewer === undefined ? haveHumansWon(board) : winners.includes(viewer);
  const living = cause === 'humansConceded' ? 'conceded' : 'alive';
  const partOf = (seat: number): string =>
    noteList([
      ...board.roster.map(
        (one) =>
          one.seat === seat &&
          endingWords.fates[one.fate === 'alive' ? living : one.fate](names.figure(one.id)),
      ),
      board.zombieSide.includes(seat) && endingWords.ranZombies,
    ]);
  return (
    <>
      <GameResult
        title={cause === 'lastAlive' ? endingWords.lastAlive(winners.map(names.seat)) : side}
        won={won}
        story={sentences([
          endingWords.stories[cause],
          cause === 'lastAlive' &&
            endingWords.whoIsLeft(winners.map(names.seat), board.conceded.map(names.seat)),
          cause === 'sealed' && board.refuge && endingWords.sealed(board.refuge),
          viewer !== undefined && endingWords.yours(won),
        ])}
      />
      <ul class="results">
        {range(seats).map((seat) => (
          <li key={seat} class={`lines ${winners.includes(seat) ? 'won' : ''}`}>
            <strong>{endingWords.player(names.seat(seat), winners.includes(seat))}</strong>
            <small>{partOf(seat)}</small>
          </li>
        ))}
      </ul>
    </>
  );
}

export function EndingPanel(): JSX.Element {
  const { board, names, player, feed } = useModel();
  const seats = feed.table.value?.seats.length ?? 0;
  return (
    <EndingFrame feed={feed}>
      <Outcome board={board.value} names={names.value} seats={seats} viewer={player.value} />
    </EndingFrame>
  );
}

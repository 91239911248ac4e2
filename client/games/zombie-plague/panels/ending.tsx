import type { JSX } from 'preact';
import { Afterwards } from '#client/app/table/afterwards.tsx';
import { noteList, sentences } from '#client/wording/grammar.ts';
import { words } from '#client/wording/zombie-plague.ts';
import { range } from '#shared/lists.ts';
import type { Board } from '#shared/zombie-plague/board.ts';
import { haveHumansWon } from '#shared/zombie-plague/refuges.ts';
import type { Cast } from '../cast.ts';
import { useModel } from '../model.ts';

interface OutcomeProps {
  board: Board;
  cast: Cast;
  seats: number;
  /** The seat that is told whether it won. */
  viewer?: number;
}

/** Who won, and why. */
export function Outcome({ board, cast, seats, viewer }: OutcomeProps): JSX.Element | null {
  const { ending } = words;
  if (!board.ending) return null;
  const { cause, winners } = board.ending;
  const side = haveHumansWon(board) ? ending.humansWin : ending.zombiesWin;
  const won = viewer === undefined ? haveHumansWon(board) : winners.includes(viewer);
  const living = cause === 'humansConceded' ? 'conceded' : 'alive';
  const partOf = (seat: number): string =>
    noteList([
      ...board.roster.map(
        (one) =>
          one.seat === seat &&
          ending.fates[one.fate === 'alive' ? living : one.fate](cast.figure(one.id)),
      ),
      board.zombieSide.includes(seat) && ending.ranZombies,
    ]);
  return (
    <>
      <h1 class={`verdict ${won ? 'good-text' : 'enemy-text'}`}>
        {cause === 'lastAlive' ? ending.lastAlive(winners.map(cast.seat)) : side}
      </h1>
      <p>
        {sentences([
          ending.stories[cause],
          cause === 'sealed' && board.refuge && ending.sealed(board.refuge),
          viewer !== undefined && ending.yours(won),
        ])}
      </p>
      <ul class="results">
        {range(seats).map((seat) => (
          <li key={seat} class={`lines ${winners.includes(seat) ? 'won' : ''}`}>
            <strong>{ending.player(cast.seat(seat), winners.includes(seat))}</strong>
            <small>{partOf(seat)}</small>
          </li>
        ))}
      </ul>
    </>
  );
}

export function EndingPanel(): JSX.Element {
  const { board, cast, player, feed } = useModel();
  const seats = feed.table.value?.seats.length ?? 0;
  return (
    <>
      <Outcome board={board.value} cast={cast.value} seats={seats} viewer={player.value} />
      <Afterwards feed={feed} />
    </>
  );
}

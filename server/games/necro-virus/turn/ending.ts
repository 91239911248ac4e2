import type { EndingCause } from '#shared/games/necro-virus/board.ts';
import {
  areRivals,
  playerAt,
  survivorNamed,
  survivorsOf,
} from '#shared/games/necro-virus/figures.ts';
import { scoreParts, standingOf } from '#shared/games/necro-virus/missions/scores.ts';
import { allLowest, count, required } from '#shared/lists.ts';
import { lose } from '../engine/figures.ts';
import type { Play } from '../engine/play.ts';
import { makeFinal, view } from '../engine/play.ts';

/** NV-63 */
export function end(play: Play, cause: EndingCause, among = [...play.board.players.keys()]): void {
  const board = view(play);
  const isWon = board.mode !== 'cooperative' || cause === 'goal';
  const winners = isWon ? allLowest(among, (seat) => -standingOf(board, seat)) : [];
  Object.assign(play.board, { phase: 'ended', ending: { cause, winners } });
  for (const open of ['prompt', 'mover', 'activation'] as const) delete play.board[open];
  const fullTeams = [...board.players.keys()].filter((seat) =>
    scoreParts(board, seat).some((part) => part.name === 'fullTeam' && part.count > 0),
  );
  play.tell({ type: 'ended', cause, winners, fullTeams });
}

/** NV-67 */
export function concede(play: Play, seat: number, conceding: boolean): void {
  const { board, tell } = play;
  const seats = [...board.players.keys()];
  required(board.voices[seat], 'seat').conceding = conceding;
  if (board.mode !== 'versus') {
    tell({ type: 'conceded', seat, conceding });
    if (seats.every((other) => areRivals(board, seat, other) || board.voices[other]?.conceding))
      end(
        play,
        'conceded',
        seats.filter((other) => areRivals(board, seat, other)),
      );
    return;
  }
  makeFinal(play);
  playerAt(board, seat).resigned = true;
  board.moves += 1;
  tell({ type: 'resigned', seat });
  for (const { id } of survivorsOf(view(play), seat))
    lose(play, required(survivorNamed(board, id), 'survivor'), 'resigned');
  // The open question may have been about them, so it is asked afresh.
  delete board.prompt;
  if (count(board.players, ({ resigned }) => !resigned) === 1) end(play, 'conceded');
}

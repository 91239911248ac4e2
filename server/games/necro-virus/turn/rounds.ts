import { snapshotOf } from '#server/table/engine/draft.ts';
import {
  clockwiseFrom,
  playerAt,
  survivorNamed,
  survivorsOf,
} from '#shared/games/necro-virus/figures.ts';
import { columnOf, rowOf } from '#shared/games/necro-virus/map/town.ts';
import { isGoalMet } from '#shared/games/necro-virus/missions/goals.ts';
import { POINTS } from '#shared/games/necro-virus/vocabulary.ts';
import { allLowest, required, sum } from '#shared/lists.ts';
import { ask } from '../engine/asking.ts';
import { chitsIn, gain, join, lose } from '../engine/figures.ts';
import type { Play } from '../engine/play.ts';
import { makeFinal, next, roll, view } from '../engine/play.ts';
import type { Step } from '../state.ts';
import { rest } from '../survivors/activation.ts';
import { end } from './ending.ts';

/** NV-8 */
export function pickStart(play: Play, seat: number): void {
  const board = view(play);
  const taken = board.players.flatMap(({ start }) => start ?? []);
  const tiles = board.town.buildings
    .filter(({ tile, isStart }) => isStart && !taken.includes(tile))
    .map(({ tile }) => tile);
  const elbowRoom = (tile: number): number =>
    sum(taken, (other) =>
      Math.hypot(
        columnOf(board.town, tile) - columnOf(board.town, other),
        rowOf(board.town, tile) - rowOf(board.town, other),
      ),
    );
  const suggestion = {
    tile: play.random('places').pick(allLowest(tiles, (tile) => -elbowRoom(tile))),
  };
  const tile = (
    tiles.length > 1 ? ask(play, { kind: 'start', seat, tiles, suggestion }) : suggestion
  )?.tile;
  if (tile === undefined) return;
  playerAt(play.board, seat).start = tile;
  if (playerAt(board, seat).resigned) return;
  // NV-7
  for (const card of play.vault.survivors.splice(0, play.vault.dealt).map(snapshotOf)) {
    join(play, card, seat, tile, POINTS);
    gain(play, seat, chitsIn(card.brings));
  }
}

/** NV-10 and NV-11 */
export function beginRound(play: Play): void {
  const { board, tell } = play;
  Object.assign(board, { round: board.round + 1, phase: 'event' });
  tell({ type: 'roundBegan', round: board.round });
  for (const survivor of board.survivors)
    Object.assign(survivor, { points: POINTS, done: false, stays: false });
  for (const vehicle of board.vehicles) Object.assign(vehicle, { fired: [], driven: false });
  for (const { id, bitten, tile, card } of survivorsOf(view(play), board.button)) {
    if (!bitten) continue;
    const die = roll(play);
    tell({ type: 'infection', survivor: id, tile, roll: die, turns: die <= card.turnsOn });
    if (die <= card.turnsOn) lose(play, required(survivorNamed(board, id), 'survivor'), 'turned');
  }
  next(
    play,
    { do: 'event' },
    ...clockwiseFrom(board, board.button).map((seat): Step => ({ do: 'turn', seat })),
    { do: 'zombies' },
  );
}

/** NV-68 */
function reenter(play: Play, seat: number): void {
  const player = playerAt(play.board, seat);
  const card =
    play.board.withReentry && !player.resigned
      ? snapshotOf(play.vault.survivors.shift())
      : undefined;
  if (!card) return;
  player.reentries += 1;
  join(play, card, seat, required(player.start, 'start'), POINTS);
}

export function beginTurn(play: Play, seat: number): void {
  const { board } = play;
  if (survivorsOf(view(play), seat).length === 0) reenter(play, seat);
  if (survivorsOf(view(play), seat).length === 0) return;
  Object.assign(board, { phase: 'survivors', mover: seat });
  delete board.voices[seat]?.call;
  play.tell({ type: 'turnBegan', seat });
  next(play, { do: 'act' });
}

/** NV-19 */
export function endTurn(play: Play): void {
  const { board } = play;
  rest(play, board.activation?.survivor);
  for (const { id } of survivorsOf(view(play), required(board.mover, 'mover'))) rest(play, id);
  makeFinal(play);
  board.shares = [];
  delete board.mover;
}

export function beginZombiePhase(play: Play): void {
  const { board } = play;
  Object.assign(board, { phase: 'zombies', button: (board.button + 1) % board.players.length });
  next(play, ...clockwiseFrom(board, board.button).map((seat): Step => ({ do: 'hunt', seat })), {
    do: 'endRound',
  });
}

/** NV-58 and NV-63 */
export function endRound(play: Play): void {
  const { board, vault } = play;
  for (const zombie of board.zombies) zombie.prone = false;
  Object.assign(vault, { taken: [], seals: {} });
  if (board.mission === 'turf')
    for (const { seat } of board.claims) playerAt(board, seat).turf += 1;
  if (isGoalMet(view(play))) end(play, 'goal');
  else if (board.round === board.rounds) end(play, 'rounds');
  else next(play, { do: 'round' });
}

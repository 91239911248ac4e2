import type { Board } from '#shared/games/zombie-plague/board.ts';
import { PRINTED } from '#shared/games/zombie-plague/content/cards.ts';
import { zombieCap } from '#shared/games/zombie-plague/figures.ts';
import { DIRECTIONS, OPPOSITE, type Pose } from '#shared/games/zombie-plague/map/grid.ts';
import { edgeOf, placesOnEdge, suggestedPlace } from '#shared/games/zombie-plague/map/placing.ts';
import { SPAWNS } from '#shared/games/zombie-plague/numbers.ts';
import { count, required } from '#shared/lists.ts';
import { boardSnapshot, makeFinal, type Play, roll } from '../engine/play.ts';
import { addZombie, setFate } from '../humans/fates.ts';

/** ZP-36 and ZP-37. */
export function spawnsDue(board: Board): number {
  if (board.omens.includes('quietStreet')) return 0;
  const { cap, counted } = zombieCap(board);
  const drawn = PRINTED.carAlarmZombies * count(board.omens, (omen) => omen === 'carAlarm');
  return Math.max(0, Math.min(SPAWNS + drawn, cap - counted));
}

/** ZP-9 */
export function beginSpawning(play: Play, zombies: number): void {
  const { board } = play;
  board.phase = 'spawning';
  board.zombiesToPlace = zombies;
  if (board.hordeSeat !== undefined) board.mover = board.hordeSeat;
  if (zombies === 0) return;
  const rolled = roll(play);
  const edge = DIRECTIONS[rolled - 1];
  board.edges = edge ? [edge] : [...DIRECTIONS];
  play.tell({ type: 'directionRolled', roll: rolled, edge });
}

/** After a wild roll, the first square picks the edge. */
export function placeZombie(play: Play, { square, facing }: Pose): void {
  const { board } = play;
  board.edges = [required(edgeOf(boardSnapshot(play), square), 'edge')];
  board.zombiesToPlace -= 1;
  play.tell({ type: 'placed', figure: addZombie(play, { square, facing }).id, square, facing });
}

/** Says whether there is a human left to place. */
export function callNextHuman(play: Play): boolean {
  const { board } = play;
  const next = board.roster.find(({ fate }) => fate === 'arriving');
  if (!next) return false;
  if (next.seat !== board.mover) makeFinal(play);
  Object.assign(board, { mover: next.seat, acting: next.id });
  return true;
}

/** ZP-10 */
export function beginArriving({ board, vault }: Play): void {
  board.phase = 'arriving';
  board.edges = board.edges.map((edge) => OPPOSITE[edge]);
  vault.hordeAccepted = false;
}

function placeHuman(play: Play, { square, facing }: Pose): void {
  const { board } = play;
  const [id, seat] = [required(board.acting, 'human'), required(board.mover, 'seat')];
  const unharmed = { points: 0, cards: [], wounds: 0, infected: false, searched: [] };
  board.humans[id] = { id, seat, square, facing, ...unharmed };
  setFate(play, id, 'alive');
  play.tell({ type: 'placed', figure: id, square, facing });
}

export function place(play: Play, pose: Pose): void {
  (play.board.phase === 'arriving' ? placeHuman : placeZombie)(play, pose);
}

export function acceptPlaces(play: Play, seat: number): void {
  const { board } = play;
  const hasMore = (): boolean =>
    board.phase === 'arriving'
      ? callNextHuman(play) && board.mover === seat
      : board.zombiesToPlace > 0 && placesOnEdge(boardSnapshot(play)).length > 0;
  while (hasMore()) place(play, suggestedPlace(boardSnapshot(play)));
}

/** ZP-8 */
export function reorder(play: Play, ids: readonly string[]): void {
  const roster = boardSnapshot(play).roster.toSorted(
    (one, other) => ids.indexOf(one.id) - ids.indexOf(other.id),
  );
  Object.assign(play.board, { roster, agreed: [] });
}

import { snapshotOf } from '#server/table/engine/draft.ts';
import type { Depot, Survivor, SurvivorCard } from '#shared/games/necro-virus/board.ts';
import type { Loss } from '#shared/games/necro-virus/facts.ts';
import type { Figure } from '#shared/games/necro-virus/figures.ts';
import { figureNamed, isSurvivor, playerAt } from '#shared/games/necro-virus/figures.ts';
import { nearestTo, openTiles, tilesForZombie } from '#shared/games/necro-virus/map/placing.ts';
import { isBuilding } from '#shared/games/necro-virus/map/town.ts';
import type { Resource } from '#shared/games/necro-virus/vocabulary.ts';
import { RESOURCES } from '#shared/games/necro-virus/vocabulary.ts';
import { repeat, required } from '#shared/lists.ts';
import type { Play } from './play.ts';
import { view } from './play.ts';

export function spawn({ board, tell }: Play, tile: number, prone: boolean): void {
  board.zombiesMade += 1;
  const id = `z${board.zombiesMade}`;
  board.zombies.push({ id, tile, prone });
  tell({ type: 'spawned', zombie: id, tile });
}

export function join(
  { board, tell }: Play,
  card: SurvivorCard,
  seat: number,
  tile: number,
  points: number,
): void {
  board.survivors.push({
    id: card.name,
    seat,
    tile,
    card,
    prone: false,
    detected: false,
    bitten: false,
    jammed: [],
    points,
    done: points === 0,
    stays: false,
  });
  tell({ type: 'joined', seat, survivor: card.name, tile });
}

export function shift({ tell }: Play, figure: Figure, to: number, from = figure.tile): void {
  tell({ type: 'moved', figure: figure.id, from, to });
  figure.tile = to;
}

function takeOff(figures: Figure[], id: string): void {
  figures.splice(
    snapshotOf(figures).findIndex((one) => one.id === id),
    1,
  );
}

/** NV-12 */
export function lose(play: Play, survivor: Survivor, cause: Loss, tile = survivor.tile): void {
  const { board, tell } = play;
  const { id, seat } = survivor;
  takeOff(board.survivors, id);
  if (board.activation?.survivor === id) delete board.activation;
  tell({ type: 'lost', survivor: id, seat, tile, cause });
  if (cause === 'turned') spawn(play, tile, true);
}

/** Killing a Survivor scores nothing (NV-60). */
export function kill(play: Play, figure: Figure, seat: number, tile = figure.tile): void {
  if (isSurvivor(figure)) {
    lose(play, figure, 'killed', tile);
    return;
  }
  const { id } = figure;
  takeOff(play.board.zombies, id);
  playerAt(play.board, seat).kills += 1;
  play.tell({ type: 'killed', zombie: id, seat, tile });
}

export function setDetected({ tell }: Play, survivor: Survivor, detected: boolean): void {
  if (survivor.detected === detected) return;
  tell({
    type: 'sensed',
    survivor: survivor.id,
    tile: survivor.tile,
    detected,
    was: survivor.detected,
  });
  survivor.detected = detected;
}

export function gain({ board, tell }: Play, seat: number, resources: Resource[]): void {
  const { depot } = playerAt(board, seat);
  for (const resource of resources) depot[resource] += 1;
  if (resources.length > 0) tell({ type: 'gained', seat, resources });
}

export const chitsIn = (depot: Depot): Resource[] =>
  RESOURCES.flatMap((resource) => repeat(resource, depot[resource]));

/** NV-23 */
export function closeRooms(play: Play): void {
  const { zombies, survivors, town } = view(play);
  for (const { id, tile } of zombies) {
    if (!isBuilding(town, tile) || survivors.some((one) => one.tile === tile)) continue;
    const board = view(play);
    const to =
      nearestTo(board, tile, tilesForZombie(board)) ?? nearestTo(board, tile, openTiles(board));
    shift(play, required(figureNamed(play.board, id), 'zombie'), required(to, 'open tile'));
  }
}

import { leastMissed, mostWanted } from '#shared/games/necro-virus/ai/wants.ts';
import type { Answer } from '#shared/games/necro-virus/commands.ts';
import type { EventCard } from '#shared/games/necro-virus/content/decks.ts';
import {
  clockwiseFrom,
  figureNamed,
  figuresAt,
  playerAt,
  preyOf,
  survivorNamed,
  survivorsOf,
} from '#shared/games/necro-virus/figures.ts';
import { openTiles, tilesForZombie, wanderingsOf } from '#shared/games/necro-virus/map/placing.ts';
import { distance } from '#shared/games/necro-virus/map/town.ts';
import { NO_WALK, walkBetween } from '#shared/games/necro-virus/map/walks.ts';
import { hasLoot } from '#shared/games/necro-virus/survivors/activation.ts';
import { MOST_CARGO, SENSING_RANGE } from '#shared/games/necro-virus/vocabulary.ts';
import { count, lowest, repeat, required } from '#shared/lists.ts';
import { ask } from '../engine/asking.ts';
import { lose, shift, spawn } from '../engine/figures.ts';
import type { Play } from '../engine/play.ts';
import { draw, next, view } from '../engine/play.ts';

/** NV-6, NV-17 and NV-64 */
export function placeZombie(play: Play, seat: number): void {
  const board = view(play);
  const tiles = tilesForZombie(board);
  if (tiles.length === 0) return;
  const prey = survivorsOf(board, preyOf(board, seat));
  const near = tiles.filter((tile) =>
    prey.some((one) => distance(board.town, tile, one.tile) <= SENSING_RANGE),
  );
  const suggestion = { tile: play.random('places').pick(near.length > 0 ? near : tiles) };
  const answer =
    board.phase === 'setup' && play.vault.scatters
      ? suggestion
      : ask(play, { kind: 'place', seat, tiles, suggestion });
  if (answer?.tile !== undefined) spawn(play, answer.tile, false);
}

/** One zombie of NV-18, and then the next. */
export function wander(play: Play): void {
  const board = view(play);
  const restless = board.zombies.filter((zombie) => wanderingsOf(board, zombie).length > 0);
  const first = lowest(restless, ({ tile }) => tile);
  if (!first) return;
  const suggestion = {
    figures: [first.id],
    tile: play.random('places').pick(wanderingsOf(board, first)),
  };
  const answer = ask(play, {
    kind: 'wander',
    seat: board.button,
    figures: restless.map(({ id }) => id),
    suggestion,
  });
  if (!answer) return;
  shift(
    play,
    required(figureNamed(play.board, answer.figures?.[0]), 'zombie'),
    required(answer.tile, 'tile'),
  );
  next(play, { do: 'wander' });
}

/** NV-14 */
export function eat(play: Play, seat: number): void {
  const [survivors, { depot }] = [survivorsOf(view(play), seat), playerAt(play.board, seat)];
  if (survivors.length < 2) return;
  const owed = count(survivors, ({ card }) => card.skill !== 'noAppetite');
  const suggestion = { figures: [required(leastMissed(survivors), 'survivor').id] };
  const answer: Answer | undefined =
    depot.rations < owed
      ? ask(play, { kind: 'starve', seat, figures: survivors.map(({ id }) => id), suggestion })
      : {};
  if (!answer) return;
  const [paid, starved] = [
    Math.min(owed, depot.rations),
    survivorNamed(play.board, answer.figures?.[0]),
  ];
  depot.rations -= paid;
  play.tell({ type: 'ate', seat, resources: repeat('rations', paid) });
  if (starved) lose(play, starved, 'starved');
}

/** NV-16 */
export function reset(play: Play, seat: number): void {
  const board = view(play);
  const full = board.pockets.filter(({ chits }) => chits.length > 0);
  const nearest = lowest(full, ({ building }) =>
    Math.min(
      NO_WALK,
      ...survivorsOf(board, seat).map(({ tile }) => walkBetween(board, tile, building)),
    ),
  );
  if (!nearest) return;
  const count = nearest.chits.length;
  const suggestion = { tile: nearest.tile, resources: repeat(mostWanted(board, seat), count) };
  const answer = ask(play, {
    kind: 'reset',
    seat,
    tiles: full.map(({ tile }) => tile),
    count,
    suggestion,
  });
  const pocket = play.board.pockets.find(({ tile }) => tile === answer?.tile);
  if (!pocket) return;
  pocket.chits = [...(answer?.resources ?? [])];
  play.tell({ type: 'reset', seat, tile: pocket.tile });
}

/** NV-13 */
function dropCargo(play: Play): void {
  const board = view(play);
  const isEmpty = (tile: number): boolean =>
    board.town.tiles[tile] === '.' && figuresAt(board, tile).length === 0 && !hasLoot(board, tile);
  const tiles = openTiles(board).filter(isEmpty);
  if (board.cargo.length >= MOST_CARGO || tiles.length === 0) return;
  const tile = play.random('places').pick(tiles);
  play.board.cargo.push({ tile, isVehicle: false });
  play.tell({ type: 'dropped', tile });
}

/** NV-15 */
function renew({ board }: Play): void {
  for (const pocket of board.pockets)
    if (pocket.chits.length === 0)
      pocket.chits = [
        ...(board.town.buildings.find(({ tile }) => tile === pocket.building)?.loadOut ?? []),
      ];
}

export function drawEvent(play: Play): void {
  const { board, vault } = play;
  const card = required(draw(play, vault.events), 'event');
  vault.events.discards.push(card);
  board.event = card;
  play.tell({ type: 'event', card });
  const eachPlayer = (name: 'place' | 'eat' | 'reset', times = 1): void =>
    next(
      play,
      ...clockwiseFrom(board, board.button).flatMap((seat) => repeat({ do: name, seat }, times)),
    );
  const effects: Record<EventCard, () => void> = {
    zombie: () => eachPlayer('place'),
    zombies: () => eachPlayer('place', 2),
    wander: () => next(play, { do: 'wander' }),
    rations: () => eachPlayer('eat'),
    renew: () => renew(play),
    reset: () => eachPlayer('reset'),
    supplies: () => dropCargo(play),
    nothing: () => undefined,
  };
  effects[card]();
}

import { snapshotOf } from '#server/table/engine/draft.ts';
import { mostWanted } from '#shared/games/necro-virus/ai/wants.ts';
import type { Survivor } from '#shared/games/necro-virus/board.ts';
import type { ScroungeCard } from '#shared/games/necro-virus/content/decks.ts';
import { IN_PLACE_OF_A_VEHICLE, SUPPLIES } from '#shared/games/necro-virus/content/decks.ts';
import type { Skill } from '#shared/games/necro-virus/content/survivors.ts';
import {
  figuresAt,
  isSurvivor,
  playerAt,
  survivorNamed,
  survivorsAt,
  survivorsOf,
  zombiesAt,
} from '#shared/games/necro-virus/figures.ts';
import { nearestTo, tilesForZombie } from '#shared/games/necro-virus/map/placing.ts';
import { pocketsAt } from '#shared/games/necro-virus/survivors/activation.ts';
import type { Resource } from '#shared/games/necro-virus/vocabulary.ts';
import { IN_THE_AIR, MOST_SURVIVORS } from '#shared/games/necro-virus/vocabulary.ts';
import { range, repeat, required } from '#shared/lists.ts';
import { ask } from '../engine/asking.ts';
import { chitsIn, gain, join, setDetected, spawn } from '../engine/figures.ts';
import type { Play } from '../engine/play.ts';
import { draw, makeFinal, next, view } from '../engine/play.ts';
import type { Search, Step } from '../state.ts';

const DOUBLED: Partial<Record<Skill, Resource>> = {
  doubleFuel: 'fuel',
  doubleMaterial: 'material',
};

export function beginSearch(
  play: Play,
  { id, seat, tile, card }: Survivor,
  doorstep: number | undefined,
): void {
  const pocket = pocketsAt(view(play), tile).find(
    (one) => doorstep === undefined || one.tile === doorstep,
  );
  const doubled = card.skill && DOUBLED[card.skill];
  play.vault.search = {
    survivor: id,
    seat,
    tile,
    chits: [...(pocket?.chits ?? [])],
    toDraw: 1,
    drawn: [],
    isPaid: false,
    hasVehicle: false,
    ...(pocket && { pocket: pocket.tile }),
    ...(doubled && { doubled }),
  };
  next(play, { do: 'scrounge' });
}

/** NV-62 */
function bringIn(play: Play, { seat, doubled }: Search, resources: readonly Resource[]): void {
  gain(
    play,
    seat,
    resources.flatMap((resource) => repeat(resource, resource === doubled ? 2 : 1)),
  );
}

/** NV-50 */
function takeSite(play: Play, search: Search): void {
  const { board } = play;
  const pocket = board.pockets.find(({ tile }) => tile === search.pocket);
  search.isPaid = true;
  playerAt(board, search.seat)[pocket ? 'emptied' : 'cargo'] += 1;
  if (pocket) pocket.chits = [];
  else board.cargo = view(play).cargo.filter(({ tile }) => tile !== search.tile);
  bringIn(play, search, search.chits);
}

function findVehicle(play: Play, search: Search): void {
  const { board, vault, tell } = play;
  const { seat, tile } = search;
  const card = search.hasVehicle ? undefined : snapshotOf(vault.vehicles.shift());
  if (!card) {
    next(play, { do: 'supplies', count: IN_PLACE_OF_A_VEHICLE });
    return;
  }
  search.hasVehicle = true;
  const others = figuresAt(board, tile).filter(
    (figure) => !isSurvivor(figure) || figure.seat !== seat,
  );
  for (const figure of others) figure.tile = IN_THE_AIR;
  board.vehicles.push({
    tile,
    card,
    holder: seat,
    wrecked: false,
    jammed: [],
    fired: [],
    driven: false,
  });
  tell({ type: 'found', seat, vehicle: card.name, tile });
  for (const rider of survivorsAt(board, tile)) {
    rider.points = 0;
    setDetected(play, rider, true);
  }
  bringIn(play, search, chitsIn(card.brings));
  next(
    play,
    ...others.map(({ id }): Step => ({ do: 'throw', seat, figure: id, tile, isRammed: false })),
  );
}

function disturb(play: Play, { tile, hasVehicle }: Search, zombies: number): void {
  for (const _ of range(zombies)) {
    const board = view(play);
    const at = hasVehicle ? nearestTo(board, tile, tilesForZombie(board)) : tile;
    if (at !== undefined) spawn(play, at, true);
  }
  for (const survivor of survivorsAt(play.board, tile)) setDetected(play, survivor, true);
}

function hide(play: Play, { tile, hasVehicle }: Search): void {
  if (hasVehicle || zombiesAt(view(play), tile).length > 0) return;
  for (const survivor of survivorsAt(play.board, tile)) setDetected(play, survivor, false);
  if (play.board.activation)
    Object.assign(play.board.activation, { exposed: false, settled: true });
}

/** NV-51 */
function resolve(play: Play, search: Search, card: ScroungeCard): void {
  const [isRoom, count] = [search.pocket !== undefined, SUPPLIES[card]];
  if (card === 'keepSearching') return;
  if (!search.isPaid) takeSite(play, search);
  if (count && isRoom)
    bringIn(
      play,
      search,
      search.chits.flatMap((chit) => repeat(chit, count)),
    );
  else if (count) next(play, { do: 'supplies', count });
  else if (card === 'jackpot') search.toDraw += 2;
  else if (card === 'hidden') hide(play, search);
  else if (card !== 'discovery') disturb(play, search, card === 'zombie' ? 1 : 2);
  else if (isRoom) next(play, { do: 'recruit' });
  else findVehicle(play, search);
}

/** Draws the next card of the Scrounge, or ends it. */
export function scrounge(play: Play): void {
  const { board, vault } = play;
  const search = required(vault.search, 'search');
  if (search.toDraw === 0 || !survivorNamed(board, search.survivor)) {
    vault.scrounge.discards.push(...search.drawn);
    delete vault.search;
    return;
  }
  makeFinal(play);
  const isVehicle = board.cargo.some((marker) => marker.tile === search.tile && marker.isVehicle);
  const card = isVehicle ? 'discovery' : required(draw(play, vault.scrounge), 'scrounge card');
  if (!isVehicle) search.drawn.push(card);
  search.toDraw -= 1;
  play.tell({ type: 'scrounged', survivor: search.survivor, tile: search.tile, card });
  next(play, { do: 'scrounge' });
  resolve(play, search, card);
}

export function chooseSupplies(play: Play, count: number): void {
  const search = required(play.vault.search, 'search');
  const { seat, tile, doubled } = search;
  const wanted = doubled && play.board.mode === 'versus' ? doubled : mostWanted(view(play), seat);
  const answer = ask(play, {
    kind: 'supplies',
    seat,
    tile,
    count,
    suggestion: { resources: repeat(wanted, count) },
  });
  if (answer) bringIn(play, search, answer.resources ?? []);
}

export function recruit(play: Play): void {
  const { vault } = play;
  const { seat, tile } = required(vault.search, 'search');
  const [card, ...others] = snapshotOf(vault.survivors);
  if (
    !card ||
    playerAt(play.board, seat).resigned ||
    survivorsOf(view(play), seat).length >= MOST_SURVIVORS
  )
    return;
  const answer = ask(play, {
    kind: 'recruit',
    seat,
    tile,
    recruit: card,
    suggestion: { yes: true },
  });
  if (!answer) return;
  vault.survivors = answer.yes ? others : play.random('decks').shuffled([card, ...others]);
  if (answer.yes) join(play, card, seat, tile, 0);
  else play.tell({ type: 'declined', survivor: card.name, tile });
}

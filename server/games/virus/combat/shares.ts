import type { Board, Hero } from '#shared/games/virus/board.ts';
import { sharesOf, throwingIn } from '#shared/games/virus/combat/shares.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import { creaturesOn, groupIn, heroesIn, heroesInside } from '#shared/games/virus/map/occupants.ts';
import { distinct, required } from '#shared/lists.ts';
import { creatureById, named } from '../creatures/creatures.ts';
import { type Play, plain } from '../engine/play.ts';

function shareOut(play: Play, board: Board, cell: Cell): void {
  for (const [id, seat] of sharesOf(board, cell)) {
    const creature = creatureById(play, id);
    if (seat === undefined) delete creature.foe;
    else creature.foe = seat;
    delete creature.offeredBy;
  }
}

/** V-44: the shares of a room are redone, and agreements lapse, whenever someone comes or goes. */
export function redoShares(play: Play, board: Board): void {
  const { sharedAmong } = play.vault;
  const manned = heroesInside(board).map(({ cell }) => cell);
  const met = creaturesOn(board).filter(({ cell }) => manned.includes(cell));
  const contested = distinct(met.map(({ cell }) => cell)).filter(
    (cell) => !board.rooms[cell]?.calm,
  );
  for (const cell of Object.keys(plain(sharedAmong))) {
    if (!contested.includes(cell)) delete sharedAmong[cell];
  }
  for (const { id, cell, foe } of creaturesOn(board)) {
    if (foe === undefined || contested.includes(cell)) continue;
    delete creatureById(play, id).foe;
    delete creatureById(play, id).offeredBy;
  }
  for (const cell of contested) {
    const seats = heroesIn(board, cell).map(({ seat }) => seat);
    const present = [...seats, ...groupIn(board, cell).map(({ id }) => id)].join();
    const throwing = throwingIn(board, cell);
    // Sharing around open throws is provisional, and is done again as each of them is spent.
    const shared = throwing.length > 0 ? `${present} around ${throwing}` : present;
    if (sharedAmong[cell] === present || sharedAmong[cell] === shared) continue;
    sharedAmong[cell] = shared;
    shareOut(play, board, cell);
  }
}

export function offerRelief(play: Play, hero: Hero, id: string): void {
  creatureById(play, id).offeredBy = hero.seat;
}

export function acceptRelief(play: Play, hero: Hero, id: string): void {
  const creature = creatureById(play, id);
  const by = required(creature.offeredBy, 'offer');
  creature.foe = by;
  delete creature.offeredBy;
  play.tell({ type: 'relieved', seat: hero.seat, by, creature: named(creature) });
}

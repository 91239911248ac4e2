import { required } from '#shared/lists.ts';
import type { Board, Creature, Hero } from '#shared/virus/board.ts';
import { strengthOf } from '#shared/virus/combat.ts';
import type { Cell } from '#shared/virus/grid.ts';
import { groupCells, groupIn, healthOf, heroesIn } from '#shared/virus/occupants.ts';
import { creatureById, named } from './creatures.ts';
import type { Play } from './play.ts';

function threatOf(creature: Creature): number {
  const { damage, hitPoints, dodgeCost } = strengthOf(creature);
  return damage * 100 + hitPoints * 10 + dodgeCost;
}

/** Deals the creatures round the heroes, the worst to the healthiest. */
function shareOut(play: Play, board: Board, cell: Cell): void {
  const heroes = heroesIn(board, cell).sort((one, other) => healthOf(other) - healthOf(one));
  const group = groupIn(board, cell).sort((one, other) => threatOf(other) - threatOf(one));
  for (const [index, { id }] of group.entries()) {
    const creature = creatureById(play, id);
    creature.foe = required(heroes[index % heroes.length], 'hero').seat;
    delete creature.offeredBy;
  }
}

/** V-44: the shares of a room are redone, and agreements lapse, whenever someone comes or goes. */
export function redoShares(play: Play, board: Board): void {
  const { sharedAmong } = play.vault;
  const contested = groupCells(board).filter((cell) => heroesIn(board, cell).length > 0);
  for (const cell of Object.keys(sharedAmong)) {
    if (!contested.includes(cell)) delete sharedAmong[cell];
  }
  for (const { id, cell, foe } of Object.values(board.creatures)) {
    if (foe === undefined || contested.includes(cell)) continue;
    delete creatureById(play, id).foe;
    delete creatureById(play, id).offeredBy;
  }
  for (const cell of contested) {
    const seats = heroesIn(board, cell).map(({ seat }) => seat);
    const present = [...seats, ...groupIn(board, cell).map(({ id }) => id)].join();
    if (sharedAmong[cell] === present) continue;
    sharedAmong[cell] = present;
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

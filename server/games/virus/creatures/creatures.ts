import type { Creature } from '#shared/games/virus/board.ts';
import { plainAttack } from '#shared/games/virus/combat/combat.ts';
import type { Named } from '#shared/games/virus/facts.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import { hasPower, heroesIn } from '#shared/games/virus/map/occupants.ts';
import { required } from '#shared/lists.ts';
import { type Play, plain } from '../engine/play.ts';
import { damage } from '../heroes/wounds.ts';

export function named({ id, figure, boss }: Creature): Named {
  return { id, figure, boss };
}

export function creatureById(play: Play, id: string): Creature {
  return required(play.board.creatures[id], `creature ${id}`);
}

export function standUp(play: Play, cell: Cell): void {
  for (const { id, cell: at, lying } of Object.values(plain(play.board.creatures))) {
    if (lying && at === cell) creatureById(play, id).lying = false;
  }
}

/** The figure returns to the pool, and a Boss's card goes under its deck. */
export function removeCreature(play: Play, { id, figure, card }: Creature): void {
  const { board, vault } = play;
  if (figure !== 'risen') board.pool[figure] += 1;
  if (card) {
    play.rules.discardBossCard(play, { ...card });
    vault.prompts = vault.prompts.filter(
      (open) => open.kind !== 'boss' || open.about.creature !== id,
    );
  }
  delete board.creatures[id];
}

export function killCreature(play: Play, id: string, seat?: number): void {
  const creature = creatureById(play, id);
  const { cell } = creature;
  play.tell({ type: 'creatureKilled', creature: named(creature), cell, seat });
  removeCreature(play, creature);
  if (!hasPower(creature, 'bursting')) return;
  for (const hero of heroesIn(play.board, cell)) {
    damage(play, hero, plainAttack(1), { cause: 'bossPower', faceUp: false, by: [creature] });
  }
}

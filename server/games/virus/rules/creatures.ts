import { required } from '#shared/lists.ts';
import type { Creature } from '#shared/virus/board.ts';
import { plainAttack } from '#shared/virus/combat.ts';
import type { Named } from '#shared/virus/facts.ts';
import type { Cell } from '#shared/virus/grid.ts';
import { groupIn, hasPower, heroesIn } from '#shared/virus/occupants.ts';
import type { Colour, Figure } from '#shared/virus/vocabulary.ts';
import { detonate } from './hazards.ts';
import type { Play } from './play.ts';
import { damage } from './wounds.ts';

export function named({ id, figure, boss }: Creature): Named {
  return { id, figure, boss };
}

export function creatureById(play: Play, id: string): Creature {
  return required(play.board.creatures[id], `creature ${id}`);
}

export function standUp(play: Play, cell: Cell): void {
  for (const creature of groupIn(play.board, cell)) creature.lying = false;
}

/** Puts a figure on the map, which counts as entering the room (V-23), and gives its id. */
export function placeCreature(
  play: Play,
  figure: Figure,
  cell: Cell,
  { boss = false, owedTo }: { boss?: boolean; owedTo?: Colour } = {},
): string {
  const { board, vault } = play;
  vault.creaturesPlaced += 1;
  const creature = { id: `c${vault.creaturesPlaced}`, figure, cell, lying: false, boss };
  board.creatures[creature.id] = creature;
  if (figure !== 'risen') board.pool[figure] -= 1;
  if (boss) vault.bossCards[creature.id] = play.rules.takeBossCard(play);
  play.rules.onCreaturePlaced(play, creature, owedTo);
  play.tell({ type: 'creaturePlaced', creature: named(creature), cell });
  standUp(play, cell);
  detonate(play, cell);
  return creature.id;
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

import type { Cell } from '#shared/games/virus/map/grid.ts';
import type { Colour, Figure } from '#shared/games/virus/vocabulary.ts';
import type { Play } from '../engine/play.ts';
import { detonate } from '../map/hazards.ts';
import { named, standUp } from './creatures.ts';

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

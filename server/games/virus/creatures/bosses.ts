import type { Board, Creature, Hero } from '#shared/games/virus/board.ts';
import { type Cell, gridDistance } from '#shared/games/virus/map/grid.ts';
import { distancesFrom } from '#shared/games/virus/map/map.ts';
import {
  creaturesOn,
  freeSpaces,
  fromLead,
  heroAt,
  isHidden,
} from '#shared/games/virus/map/occupants.ts';
import type { OptionOf, Prompt } from '#shared/games/virus/prompts.ts';
import { lowest, required } from '#shared/lists.ts';
import { keepOrRedraw } from '../economy/advantages.ts';
import { ask, type Play } from '../engine/play.ts';
import { creatureById } from './creatures.ts';

/** V-50: turns a face-down Boss card up. The hero who caused it, if any, may redraw it. */
export function revealBoss(play: Play, creature: Creature, by?: Hero): void {
  const card = play.vault.bossCards[creature.id];
  if (!card) return;
  creature.card = { ...card };
  delete play.vault.bossCards[creature.id];
  play.tell({ type: 'bossRevealed', cell: creature.cell, card: creature.card });
  if (by) ask(play, by.seat, { kind: 'boss', about: { creature: creature.id }, ...keepOrRedraw() });
}

/** Says whether there were any. */
export function revealBossesInContact(play: Play, board: Board): boolean {
  const contacts = creaturesOn(board)
    .filter(isHidden)
    .flatMap(({ id, cell }) => {
      const hero = fromLead(board).find((one) => one.status === 'inside' && one.cell === cell);
      return hero ? [{ id, hero }] : [];
    });
  for (const { id, hero } of contacts) revealBoss(play, creatureById(play, id), hero);
  return contacts.length > 0;
}

export function answerBoss(play: Play, prompt: Prompt<'boss'>, { redraw }: OptionOf<'boss'>): void {
  if (!redraw) return;
  const { bossDeck, bossCards } = play.vault;
  const creature = creatureById(play, prompt.about.creature);
  bossDeck.unshift({ ...required(creature.card, 'Boss card') });
  bossCards[creature.id] = required(bossDeck.pop(), 'Boss card');
  // Damage goes with the old card: the new one may have no more hit points than that.
  delete creature.hurt;
  revealBoss(play, creature, heroAt(play.board, prompt.seat));
}

/** By connected rooms if it can be, and otherwise as the crow flies. */
export function nearestWithSpace(board: Board, from: Cell, spaces: number): Cell | undefined {
  const hasSpace = (cell: Cell): boolean => freeSpaces(board, cell) >= spaces;
  return (
    [...distancesFrom(board, from).keys()].find(hasSpace) ??
    lowest(Object.keys(board.rooms).filter(hasSpace), (cell) => gridDistance(from, cell))
  );
}

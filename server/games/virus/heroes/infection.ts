import type { Hero } from '#shared/games/virus/board.ts';
import { heroAt, spacesOf } from '#shared/games/virus/map/occupants.ts';
import { nearestWithSpace } from '../creatures/bosses.ts';
import { placeCreature } from '../creatures/placing.ts';
import type { Play } from '../engine/play.ts';
import { boardSnapshot } from '../engine/play.ts';
import { revealWounds } from './wounds.ts';

/** Turns a dead hero's wounds over, if nobody has yet, and says whether one of them infects. */
export function checkWounds(play: Play, hero: Hero): boolean {
  const isNews = hero.wounds.some(({ infected }) => infected === undefined);
  const infected = revealWounds(play, hero);
  if (isNews) play.tell({ type: 'infectionChecked', seat: hero.seat, infected });
  return infected;
}

/** V-49 */
export function checkInfection(play: Play): void {
  for (const seat of play.vault.unchecked.splice(0)) {
    const hero = heroAt(play.board, seat);
    const infected = checkWounds(play, hero);
    const cell = infected
      ? nearestWithSpace(boardSnapshot(play), hero.cell, spacesOf('risen'))
      : undefined;
    if (cell) play.rules.onRisen(play, hero, placeCreature(play, 'risen', cell, { boss: true }));
  }
}

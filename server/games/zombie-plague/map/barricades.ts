import type { Play } from '../engine/play.ts';

/** With no figure, an event does it. */
export function barricade(play: Play, opening: string, figure?: string): void {
  play.board.barricades.push(opening);
  play.tell({ type: 'barricaded', opening, figure });
}

export function unbarricade(play: Play, opening: string, figure?: string): void {
  play.board.barricades = play.board.barricades.filter((id) => id !== opening);
  play.tell({ type: 'unbarricaded', opening, figure });
}

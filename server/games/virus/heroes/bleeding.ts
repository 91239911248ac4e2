import type { Board, Hero } from '#shared/games/virus/board.ts';
import { bleeds } from '#shared/games/virus/heroes/bleeding.ts';
import { heroAt } from '#shared/games/virus/map/occupants.ts';
import type { OptionOf, Prompt } from '#shared/games/virus/prompts.ts';
import { required } from '#shared/lists.ts';
import { keepOrRedraw } from '../economy/advantages.ts';
import { ask, type Play } from '../engine/play.ts';
import { drawWound, wound, woundCardsOf } from './wounds.ts';

/** V-77: a hero who left in this turn still takes the wounds that are due in it. */
export function heroesDueWounds(board: Board): Hero[] {
  return board.heroes.filter(
    (hero) => hero.status === 'inside' || (hero.status === 'left' && hero.outOnTurn === board.turn),
  );
}

/** Asks about the hero's next deep wound of this turn, from this place in their wounds on. */
function offerRedraw(play: Play, hero: Hero, from: number): void {
  const index = hero.wounds.findIndex(
    (taken, at) => at >= from && taken.deep && taken.turn === play.board.turn,
  );
  if (index < 0) return;
  ask(play, hero.seat, { kind: 'deepWound', about: { wound: index }, ...keepOrRedraw() });
}

/** V-48 */
export function offerWoundRedraws(play: Play): void {
  for (const hero of heroesDueWounds(play.board)) offerRedraw(play, hero, 0);
}

export function answerDeepWound(
  play: Play,
  { seat, about }: Prompt<'deepWound'>,
  { redraw }: OptionOf<'deepWound'>,
): void {
  const hero = heroAt(play.board, seat);
  if (redraw) {
    const cards = woundCardsOf(play, hero);
    play.vault.woundDeck.unshift(required(cards[about.wound], 'wound card'));
    const { card, deep } = drawWound(play, hero);
    cards[about.wound] = card;
    required(hero.wounds[about.wound], 'wound').deep = deep;
    play.tell({ type: 'woundRedrawn', seat, deep });
  }
  offerRedraw(play, hero, redraw ? about.wound : about.wound + 1);
}

/** V-58 */
export function bleed(play: Play): void {
  for (const hero of heroesDueWounds(play.board)) {
    if (!bleeds(play.board, hero)) continue;
    const deep = hero.wounds.filter((taken) => taken.deep);
    wound(play, hero, 1, { cause: 'bleeding', faceUp: deep.every((taken) => taken.faceUp) });
  }
}

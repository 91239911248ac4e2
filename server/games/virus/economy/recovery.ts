import type { Hero } from '#shared/games/virus/board.ts';
import { cubesRecovered } from '#shared/games/virus/economy/recovery.ts';
import { displaySize } from '#shared/games/virus/map/fit.ts';
import { cubesIn, roomAt } from '#shared/games/virus/map/map.ts';
import { fromLead, heroAt } from '#shared/games/virus/map/occupants.ts';
import type { OptionOf, Prompt } from '#shared/games/virus/prompts.ts';
import { required } from '#shared/lists.ts';
import { ask, boardSnapshot, type Play } from '../engine/play.ts';
import { drawRooms } from '../map/building.ts';
import { gainCubes } from './stock.ts';

/** Cubes return to the spent piles, and the rooms forget what happened in them this turn. */
function clearMap(play: Play): void {
  for (const [cell, before] of Object.entries(boardSnapshot(play).rooms)) {
    if (cubesIn(before) === 0 && before.slowed === 0) continue;
    for (const [seat, cubes] of Object.entries(before.cubes)) {
      heroAt(play.board, Number(seat)).spentPile += cubes;
    }
    const room = roomAt(play.board, cell);
    Object.assign(room, { cubes: {}, activations: 0, slowed: 0 });
    delete room.exploredBy;
    delete room.searchedBy;
  }
}

function offerRedraw(play: Play, hero: Hero, drawn: readonly string[]): void {
  const redraws = drawn
    .filter((card) => !hero.flipped.includes(card))
    .map((card) => ({ redraw: true, card }));
  const options = [{ redraw: false }, ...redraws];
  ask(play, hero.seat, { kind: 'refill', about: {}, options, suggested: 0 });
}

/** V-63, in its order. */
export function recover(play: Play): void {
  const heroes = fromLead(play.board).filter((hero) => hero.status === 'inside');
  const gains = heroes.map((hero) => ({
    hero,
    cubes: gainCubes(hero, cubesRecovered(play.board, hero)),
    drawn: [] as string[],
  }));
  clearMap(play);
  for (const { hero, cubes, drawn } of gains) {
    const wanted = displaySize(play.board, hero) - hero.display.length;
    const cards = drawRooms(play, wanted);
    hero.display.push(...cards);
    drawn.push(...cards.map(({ id }) => id));
    play.tell({ type: 'recovered', seat: hero.seat, cubes, cards: cards.length });
  }
  for (const { hero, drawn } of gains) offerRedraw(play, hero, drawn);
}

export function answerRefill(
  play: Play,
  prompt: Prompt<'refill'>,
  chosen: OptionOf<'refill'>,
): void {
  if (!chosen.redraw) return;
  const hero = heroAt(play.board, prompt.seat);
  const index = hero.display.findIndex(({ id }) => id === chosen.card);
  play.vault.roomDeck.unshift(required(hero.display[index], 'card to redraw'));
  const card = required(drawRooms(play, 1)[0], 'room card');
  hero.display[index] = card;
  const others = prompt.options.flatMap((one) => (one.card && one !== chosen ? [one.card] : []));
  offerRedraw(play, hero, [...others, card.id]);
}

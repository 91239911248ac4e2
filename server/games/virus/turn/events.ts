import type { Board } from '#shared/games/virus/board.ts';
import type { Effect } from '#shared/games/virus/content/events.ts';
import { GOODS_FOUND } from '#shared/games/virus/content/events.ts';
import { availableTo } from '#shared/games/virus/economy/shop.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import { fromLead, heroesInside } from '#shared/games/virus/map/occupants.ts';
import { nextGoals } from '#shared/games/virus/map/way-out.ts';
import type { OptionOf, Prompt } from '#shared/games/virus/prompts.ts';
import { effect } from '#shared/games/virus/turn/effects.ts';
import { required } from '#shared/lists.ts';
import { keepOrRedraw } from '../economy/advantages.ts';
import { gainCubes, gainGoods, loseCubes } from '../economy/stock.ts';
import { ask, doNext, type Play } from '../engine/play.ts';
import type { Step } from '../state.ts';

/** V-13 */
export function drawEvent(play: Play): void {
  const card = required(play.vault.eventDeck.pop(), 'event card');
  const options = keepOrRedraw(play.vault.eventDeck.length > 0);
  ask(play, play.board.lead, { kind: 'event', about: { card }, ...options });
}

/** The effects that happen once, as the card is shown. The rules read the others as they go. */
function applyAtOnce(play: Play): void {
  const cubes = effect(play.board, 'cubes');
  for (const hero of heroesInside(play.board)) {
    if (cubes > 0) gainCubes(hero, cubes);
    else loseCubes(hero, -cubes);
    for (const [name, good] of Object.entries(GOODS_FOUND)) {
      const found = effect(play.board, name as Effect);
      if (found > 0)
        gainGoods(play, hero, good, Math.min(found, availableTo(play.board, hero, {}, good)));
    }
  }
}

/** A Child alone at a goal is spared, or one card would lose the game. */
function guardedCells(board: Board): Cell[] {
  const { child } = board;
  return nextGoals(board).filter((cell) => cell !== child?.cell || child.follows !== undefined);
}

/** Each hero picks those that come to their room, and the Lead picks the guards. */
function minionsBrought(board: Board): Step[] {
  const heroes = fromLead(board).filter(({ status }) => status === 'inside');
  const guards = effect(board, 'guards') * heroes.length;
  return [
    ...heroes.map(({ seat, cell }) => ({ seat, cell, left: effect(board, 'ambush') })),
    ...guardedCells(board).map((cell) => ({ seat: board.lead, cell, left: guards })),
  ].flatMap((minions) =>
    minions.left > 0 ? { step: 'placeTrapMinion', byEvent: true, ...minions } : [],
  );
}

export function answerEvent(play: Play, prompt: Prompt<'event'>, option: OptionOf<'event'>): void {
  const { card } = prompt.about;
  if (option.redraw) {
    play.vault.eventDeck.unshift(card);
    play.confide(prompt.seat, { type: 'eventRejected', seat: prompt.seat, name: card.name });
    drawEvent(play);
    return;
  }
  const { name, tone, trapMark } = card;
  play.board.event = { name, tone, trapMark, effects: { ...card.effects } };
  play.tell({ type: 'eventKept', event: play.board.event });
  applyAtOnce(play);
  const layers = fromLead(play.board).filter((hero) => trapMark && hero.status === 'inside');
  doNext(play, ...layers.map(({ seat }): Step => ({ step: 'layTrap', seat })));
  // V-14: the event's effect comes first.
  doNext(play, ...minionsBrought(play.board));
  play.rules.onEventKept(play);
}

import { fromLead, heroesInside } from '#shared/games/virus/map/occupants.ts';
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
    gainGoods(play, hero, 'bullet', effect(play.board, 'bullets'));
  }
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
  play.rules.onEventKept(play);
}

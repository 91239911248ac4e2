import { suggestedPurchase } from '#shared/games/virus/ai/shopping.ts';
import type { Hero } from '#shared/games/virus/board.ts';
import type { CommandOf } from '#shared/games/virus/commands.ts';
import { incomeOf } from '#shared/games/virus/economy/income.ts';
import { heroAt, heroesInside } from '#shared/games/virus/map/occupants.ts';
import type { Prompt } from '#shared/games/virus/prompts.ts';
import { GOODS } from '#shared/games/virus/vocabulary.ts';
import { range } from '#shared/lists.ts';
import { ask, boardSnapshot, type Play } from '../engine/play.ts';
import { takeAdvantage, takeMajorAdvantage } from './advantages.ts';
import { gainGoods } from './stock.ts';

/** V-62: all heroes shop at once, but for those about to be lost. */
export function openShop(play: Play): void {
  for (const { seat, lastTurn } of heroesInside(play.board)) {
    if (lastTurn <= play.board.turn) continue;
    ask(play, seat, { kind: 'shop', about: {}, options: [{}], suggested: 0 });
  }
}

/** V-59 to V-62 */
export function buy(play: Play, hero: Hero, purchase: CommandOf<'buy'>): void {
  const { seat } = hero;
  const { basket, discards } = purchase;
  const board = boardSnapshot(play);
  const income = incomeOf(board, heroAt(board, seat), purchase);
  hero.display = hero.display.filter(({ id }) => !discards.includes(id));
  for (const card of purchase.flips) takeAdvantage(play, hero, 'resources', card);
  for (const _ of range(purchase.majorAdvantages)) takeMajorAdvantage(play, hero, 'resources');
  for (const good of GOODS) gainGoods(play, hero, good, basket[good] ?? 0);
  play.vault.prompts = play.vault.prompts.filter(
    (open) => open.kind !== 'shop' || open.seat !== seat,
  );
  play.tell({ type: 'bought', seat, income, basket, discards: discards.length });
}

export function answerShop(play: Play, { seat }: Prompt<'shop'>): void {
  const board = boardSnapshot(play);
  buy(play, heroAt(play.board, seat), suggestedPurchase(board, heroAt(board, seat)));
}

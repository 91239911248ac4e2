import type { JSX } from 'preact';
import { Button } from '#client/kit/controls/controls.tsx';
import { isNewTo, setNewTo } from '#client/kit/newcomer.ts';
import type { Stop } from '#client/kit/subscriptions.ts';
import { onChange } from '#client/kit/subscriptions.ts';
import type { Board, Hero } from '#shared/games/virus/board.ts';
import { hasAppeared } from '#shared/games/virus/clues/claims.ts';
import { groupCells } from '#shared/games/virus/map/occupants.ts';
import { COMPUTER_GOODS, openDemands } from '#shared/games/virus/variants/demands.ts';
import type { Good } from '#shared/games/virus/vocabulary.ts';
import type { Model } from '../model.ts';
import { firstGameWords } from './words.ts';

// A player's first real game brings things in as they become useful. It changes no rule.

const GAME = 'virus';
/** The turn from which flipping cards for income is offered, when there are cards to spare. */
const FLIPS_FROM_TURN = 3;
const TOOLS = ['door', 'barrier', 'breach', 'explosive', 'adrenaline', 'smoke'] as const;

export function isFirstGame({ feed, board }: Model): boolean {
  return isNewTo(GAME) && feed.viewMode === 'playing' && !board.value.training;
}

export function noteFirstGameOver(model: Model): Stop {
  return onChange(
    () => model.board.value.ending,
    () => isFirstGame(model) && model.hero.peek() && setNewTo(GAME, false),
  );
}

/** The goods that there is a use for by now. A variant's own are there because they were asked for. */
export function isUsefulYet(board: Board, hero: Hero, good: Good): boolean {
  if (hero.stock[good] > 0) return true;
  if (openDemands(board).includes('reboot') && COMPUTER_GOODS.some((one) => one === good))
    return true;
  const isHunted = board.turn >= 3 && groupCells(board).length >= 3;
  switch (good) {
    case 'book':
      return board.turn >= 2;
    case 'breach':
      return board.clues.length > 0 || (board.turn >= 3 && !board.wayOpen);
    case 'adrenaline':
      return hasAppeared(board);
    case 'door':
    case 'barrier':
    case 'explosive':
    case 'clover':
      return isHunted;
    case 'bar':
      return hero.stock.barrier > 0;
    default:
      return true;
  }
}

export function hidesFlips(model: Model): boolean {
  return isFirstGame(model) && model.board.value.turn < FLIPS_FROM_TURN;
}

/** Only in the first turn, since a row of buttons must not come or go under a clock. */
export function hidesTools(model: Model): boolean {
  const hero = model.hero.value;
  const holdsNone = hero !== undefined && TOOLS.every((tool) => hero.stock[tool] === 0);
  return isFirstGame(model) && model.board.value.turn === 1 && holdsNone;
}

/** The one tap that brings in all the rest, for good. */
export function ShowAll({ children }: { children: string }): JSX.Element {
  return (
    <Button
      class="show-all"
      hint={firstGameWords.showAllHint}
      onClick={() => setNewTo(GAME, false)}
    >
      <small>{children}</small>
    </Button>
  );
}

import { roomAt } from '#shared/games/virus/map/map.ts';
import { groupCells, heroAt } from '#shared/games/virus/map/occupants.ts';
import type { OptionOf, Prompt } from '#shared/games/virus/prompts.ts';
import { ask, boardSnapshot, doNext, type Play } from '../engine/play.ts';
import type { StepArguments } from '../state.ts';
import { returnGoods } from './stock.ts';

/** V-28: asks a hero who holds a clover whether to slow one of the groups that will move. */
export function offerClover(play: Play, { seat }: StepArguments['offerClover']): void {
  const board = boardSnapshot(play);
  const hero = heroAt(board, seat);
  if (hero.status !== 'inside' || hero.stock.clover === 0) return;
  const moving = groupCells(board).filter((cell) => play.rules.mayMove(board, cell));
  const options = [{}, ...moving.map((cell) => ({ cell }))];
  ask(play, seat, { kind: 'clover', about: {}, options, suggested: 0 });
}

export function answerClover(
  play: Play,
  { seat }: Prompt<'clover'>,
  { cell }: OptionOf<'clover'>,
): void {
  if (!cell) return;
  returnGoods(play, heroAt(play.board, seat), 'clover', 1);
  roomAt(play.board, cell).slowed += 1;
  play.tell({ type: 'groupSlowed', seat, cell });
  doNext(play, { step: 'offerClover', seat });
}

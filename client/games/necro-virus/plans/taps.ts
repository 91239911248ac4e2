import { pressShortcut } from '#client/kit/controls/shortcuts.ts';
import { ARROWS } from '#client/map/arrow-keys.ts';
import type { Board, Survivor } from '#shared/games/necro-virus/board.ts';
import { shotOf } from '#shared/games/necro-virus/combat/attacks.ts';
import { areRivals, survivorsAt } from '#shared/games/necro-virus/figures.ts';
import { adjacentTo } from '#shared/games/necro-virus/map/town.ts';
import { coachedAction } from '../advice/coaching.ts';
import type { Model } from '../model.ts';
import { answeringOf } from '../prompts/answering.ts';
import { commandsOf } from './commands.ts';
import type { Plan } from './plans.ts';
import { selectionOf } from './selection.ts';

/** A plan that a second tap must not carry out, since it is sure to be wasted or could kill a friend. */
export function isRash(board: Board, survivor: Survivor, { action }: Plan): boolean {
  if (action.type === 'attack') return shotOf(board, survivor, action).blocker !== undefined;
  const isFriend = ({ seat }: Survivor): boolean => !areRivals(board, seat, survivor.seat);
  return (
    action.type === 'drive' &&
    action.path.some((tile) => tile !== survivor.tile && survivorsAt(board, tile).some(isFriend))
  );
}

/** The first tap shows what could be done there, and the second does the first of those things. */
export function tapTile(model: Model, tile: number | undefined): void {
  const selection = selectionOf(model);
  const [survivor, [plan]] = [selection.survivor.peek(), selection.plans.peek()];
  const isSecond = tile !== undefined && tile === selection.tile.peek();
  if (model.prompt.peek() && tile !== undefined) answeringOf(model).tap(tile);
  else if (!isSecond) selection.point(tile, coachedAction(model, tile));
  else if (survivor && plan && !plan.whyNot && !isRash(model.board.peek(), survivor, plan))
    commandsOf(model).send(plan.action);
  else selection.point(undefined);
}

/** An arrow key moves the pointer, which starts from the Survivor. */
export function handleKey(model: Model, event: KeyboardEvent): boolean {
  const [selection, { town }, side] = [selectionOf(model), model.board.peek(), ARROWS[event.key]];
  const from = selection.tile.peek() ?? selection.survivor.peek()?.tile;
  if (!side || from === undefined) return pressShortcut(event);
  const to = from + { north: -town.size, south: town.size, west: -1, east: 1 }[side];
  if (adjacentTo(town, from).includes(to)) selection.point(to);
  return true;
}

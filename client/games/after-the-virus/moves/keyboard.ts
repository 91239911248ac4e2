import { cardBeside } from '#client/cards/arrows.ts';
import { namesOf } from '#client/kit/controls/key-names.ts';
import { pressShortcut } from '#client/kit/controls/shortcuts.ts';
import { playerAt } from '#shared/games/after-the-virus/cards/play-area.ts';
import { tapCard } from '../advice/coaching.ts';
import type { Model } from '../model.ts';
import { rowsOf } from '../table/rows.ts';
import { selectionOf } from './selection.ts';

export function handleKey(model: Model, event: KeyboardEvent): boolean {
  const [selection, board] = [selectionOf(model), model.board.peek()];
  const seat = selection.viewed.peek();
  const rows = rowsOf(board, playerAt(board, seat));
  const beside = cardBeside(Object.values(rows), selection.picked.peek()?.card, event.key);
  const numbered = rows.hand[Number(namesOf(event)[0]) - 1];
  if (beside) selection.pick({ seat, card: beside });
  else if (numbered) tapCard(model, { seat, card: numbered });
  else return pressShortcut(event);
  return true;
}

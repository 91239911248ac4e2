import type { JSX } from 'preact';
import { selectionOf } from '../controls/selection.ts';
import { useModel } from '../model.ts';
import { describeExits, describeRoom, placeOf } from './descriptions.ts';
import { followingOf } from './following.ts';
import { roomWords } from './room-words.ts';

/** The hero's room and its exits, or the place under the cursor, for a screen reader. */
export function RoomReport(): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const cell = selectionOf(model).cursor.value ?? followingOf(model).focus.value?.cell;
  const lines = cell ? describeRoom(board, cell, model.nameOf, model.hero.value) : [];
  const exits = cell && board.rooms[cell] ? describeExits(board, cell) : [];
  const [name = cell && roomWords.name(placeOf(board, cell)), ...contents] = lines;
  // A new place is read out whole. After that only the lines that change are.
  return (
    <section class="spoken" aria-label={roomWords.report} aria-live="polite">
      {[name, ...exits, ...contents].map((text) => (
        <p key={`${cell} ${text}`}>{text}</p>
      ))}
    </section>
  );
}

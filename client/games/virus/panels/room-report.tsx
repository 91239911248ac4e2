import type { JSX } from 'preact';
import { words } from '#client/wording/virus.ts';
import { useModel } from '../model.ts';
import { describeExits, describeRoom, placeOf } from '../wording/places.ts';

/** The hero's room and its exits, or the place under the cursor, for a screen reader. */
export function RoomReport(): JSX.Element {
  const model = useModel();
  const board = model.board.value;
  const cell = model.cursor.value ?? model.inFocus.value?.cell;
  const lines = cell ? describeRoom(board, cell, model.nameOf, model.hero.value) : [];
  const exits = cell && board.rooms[cell] ? describeExits(board, cell) : [];
  const [name = cell && words.room.name(placeOf(board, cell)), ...contents] = lines;
  // A new place is read out whole. After that only the lines that change are.
  return (
    <section class="spoken" aria-label={words.room.report} aria-live="polite">
      {[name, ...exits, ...contents].map((text) => (
        <p key={`${cell} ${text}`}>{text}</p>
      ))}
    </section>
  );
}

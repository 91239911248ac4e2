import { harmOfTrap } from '#shared/games/virus/ai/placing.ts';
import { inPool } from '#shared/games/virus/creatures/breeding.ts';
import { menaceOf } from '#shared/games/virus/creatures/menace.ts';
import { trapCells } from '#shared/games/virus/map/fit.ts';
import { isFull } from '#shared/games/virus/map/occupants.ts';
import { ALL_OPEN } from '#shared/games/virus/map/openings.ts';
import { emptyRoom } from '#shared/games/virus/map/rooms.ts';
import type { OptionOf, Prompt } from '#shared/games/virus/prompts.ts';
import { MINIONS, type Trap } from '#shared/games/virus/vocabulary.ts';
import { required } from '#shared/lists.ts';
import { ask, boardSnapshot, choices, doNext, type Play } from '../engine/play.ts';
import type { StepArguments } from '../state.ts';
import { drawRooms } from './building.ts';

const MINIONS_RELEASED: Partial<Record<Trap, number>> = { times2: 2, times3: 3 };

/** V-14 */
export function layTrap(play: Play, { seat }: StepArguments['layTrap']): void {
  const board = boardSnapshot(play);
  const options = trapCells(board).map((cell) => ({ cell }));
  if (options.length === 0) return;
  ask(play, seat, {
    kind: 'trapCell',
    about: {},
    ...choices(options, ({ cell }) => harmOfTrap(board, cell)),
  });
}

/** V-65 */
export function answerTrapCell(
  play: Play,
  { seat }: Prompt<'trapCell'>,
  { cell }: OptionOf<'trapCell'>,
): void {
  const card = required(drawRooms(play, 1)[0], 'room card');
  const trap = required(play.vault.trapBacks[card.id], 'trap back');
  play.board.rooms[cell] = { ...emptyRoom('trap', ALL_OPEN), trap };
  play.tell({ type: 'trapLaid', seat, cell, trap });
  const left = MINIONS_RELEASED[trap];
  if (left) doNext(play, { step: 'placeTrapMinion', seat, cell, left });
}

/** For a trap that releases minions, or an event that does. */
export function placeTrapMinion(play: Play, step: StepArguments['placeTrapMinion']): void {
  const { seat, cell, left, byEvent } = step;
  const options = inPool(play.board, MINIONS).map((figure) => ({ cell, figure }));
  if (options.length === 0 || isFull(boardSnapshot(play), cell)) return;
  const question = choices(options, ({ figure }) => menaceOf(figure));
  ask(play, seat, {
    kind: 'trapMinion',
    about: { left, ...(byEvent && { byEvent }) },
    ...question,
  });
  if (left > 1) doNext(play, { ...step, step: 'placeTrapMinion', left: left - 1 });
}

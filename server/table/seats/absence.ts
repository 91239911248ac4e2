import { required } from '#shared/lists.ts';
import type { Refusal } from '#shared/table/answer.ts';
import { tableRefusal } from '#shared/table/refusals.ts';
import { DROP_PAUSES } from '#shared/table/waiting.ts';
import { setRunning } from '../engine/requests.ts';
import type { Game } from '../game.ts';
import { isBotPlaying, type PresenceInput, type TableState } from '../state.ts';

/** The limit stops a player from holding up the others, so it spares the last one at the table. */
function pauseFor(game: Game, table: TableState, seat: number, lastOne: boolean): boolean {
  const held = required(table.seats[seat], 'seat');
  const pausedByHost = table.status === 'paused' && table.dropped.length === 0;
  if (!table.game || pausedByHost || table.dropped.includes(seat)) return false;
  if (game.isUntimed(table.options)) return false;
  if (isBotPlaying(held) || !game.clock?.isRacing(table.game, seat)) return false;
  if (held.dropPauses >= DROP_PAUSES && !lastOne) return false;
  held.dropPauses = Math.min(DROP_PAUSES, held.dropPauses + 1);
  table.dropped.push(seat);
  table.status = 'paused';
  return true;
}

/** What coming and going does to a table, on a draft. */
export function handlePresence(
  game: Game,
  table: TableState,
  input: PresenceInput,
): Refusal | undefined {
  if (input.kind === 'host') table.host = input.seat;
  else if (input.kind === 'returned')
    required(table.seats[input.seat]?.hostCode, 'code').open = false;
  else if (input.kind === 'allBack') setRunning(table, true);
  else if (table.status === 'ended' || !pauseFor(game, table, input.seat, input.lastOne)) {
    return tableRefusal('notPaused');
  }
  return undefined;
}

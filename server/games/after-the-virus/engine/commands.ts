import { snapshotOf } from '#server/table/engine/draft.ts';
import { type Action, perform } from '#shared/games/after-the-virus/actions/perform.ts';
import { dropIdleReactions } from '#shared/games/after-the-virus/actions/reactions.ts';
import type { Command } from '#shared/games/after-the-virus/commands.ts';
import { whyIllegal } from '#shared/games/after-the-virus/legality.ts';
import { required } from '#shared/lists.ts';
import type { Refusal } from '#shared/table/answer.ts';
import { decksOf } from '../turn/drawing.ts';
import { end } from '../turn/ending.ts';
import { advance } from '../turn/turns.ts';
import type { Seated } from './play.ts';
import { keepForUndo, makeFinal, undo } from './undo.ts';

function act(seats: readonly Seated[], seated: Seated, action: Action): void {
  const { seat, player } = seated;
  // Declaring done with an empty hand moves no card, and can be withdrawn in any case.
  if (action.type !== 'done' || player.hand.length > 0) keepForUndo(seated);
  perform({ ...seated, decks: decksOf(seated) }, action);
  const mate = action.type === 'use' && action.seat !== seat && seats[action.seat ?? -1];
  if (mate) for (const one of [seated, mate]) makeFinal(one);
  if (player.wounds.includes('brain')) end(seated, { cause: 'death', seat });
}

export function applyCommand(
  seats: readonly Seated[],
  seat: number,
  command: Command,
): Refusal | undefined {
  const seated = required(seats[seat], 'seat');
  const { board, player, tell } = seated;
  const refusal = whyIllegal(snapshotOf(board), seat, command);
  if (refusal) return refusal;
  switch (command.type) {
    case 'choose':
      player.character = command.character;
      tell({ type: 'chose', seat, character: command.character });
      break;
    case 'call':
      player.call = command.call;
      tell({ type: 'called', seat, call: command.call });
      break;
    case 'concede':
      player.conceded = command.conceding;
      tell({ type: 'conceded', seat, conceding: command.conceding });
      if (board.players.every(({ conceded }) => conceded)) end(seated, { cause: 'conceded' });
      break;
    case 'undo':
      undo(seated);
      dropIdleReactions(board);
      break;
    default:
      act(seats, seated, command);
  }
  advance(seats);
  return undefined;
}

import { advice, isHelpComing } from '#shared/games/after-the-virus/ai/advice.ts';
import type { Board, SeatView } from '#shared/games/after-the-virus/board.ts';
import { playerAt } from '#shared/games/after-the-virus/cards/play-area.ts';
import type { Command } from '#shared/games/after-the-virus/commands.ts';
import type { BotContext } from '#shared/table/bot-context.ts';

const PAUSE_MS = 800;

/** It leaves the people their pick. */
function choose({ players, botsPrefer }: Board, people: readonly number[]): Command | undefined {
  const character = botsPrefer.find((one) => players.every((player) => player.character !== one));
  return character && people.every((seat) => players[seat]?.character)
    ? { type: 'choose', character }
    : undefined;
}

export function bot(board: Board, { seat }: SeatView, { people }: BotContext): Command | undefined {
  if (board.ending) return undefined;
  const player = playerAt(board, seat);
  // Conceding is for the people to decide (AV-60).
  const conceding = people.length > 0 && people.every((one) => board.players[one]?.conceded);
  if (conceding !== player.conceded) return { type: 'concede', conceding };
  if (board.phase === 'choosing') return player.character ? undefined : choose(board, people);
  const command = advice(board, seat);
  if (command?.type !== 'takeAttack' || !command.slot || !isHelpComing(board, seat, people))
    return command;
  return people.length > 0 && player.call !== 'help' ? { type: 'call', call: 'help' } : undefined;
}

export function botPause(): number {
  return PAUSE_MS;
}

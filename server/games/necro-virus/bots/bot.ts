import { advice } from '#shared/games/necro-virus/ai/advice.ts';
import type { Board, SeatView } from '#shared/games/necro-virus/board.ts';
import type { Command } from '#shared/games/necro-virus/commands.ts';
import { areRivals, playerAt } from '#shared/games/necro-virus/figures.ts';
import type { BotContext } from '#shared/table/bot-context.ts';

const PAUSE_MS = 900;

export function bot(board: Board, { seat }: SeatView, { people }: BotContext): Command | undefined {
  if (board.ending || playerAt(board, seat).resigned) return undefined;
  // Conceding is for the people of its side to decide (NV-67).
  const friends = people.filter((other) => other !== seat && !areRivals(board, seat, other));
  const conceding = friends.length > 0 && friends.every((other) => board.voices[other]?.conceding);
  return conceding === board.voices[seat]?.conceding
    ? advice(board, seat)
    : { type: 'concede', conceding };
}

export function botPause(): number {
  return PAUSE_MS;
}

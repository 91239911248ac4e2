// How a bot behaves toward the people at its table.

import type { BotGoal } from '#shared/games/virus/ai/goals.ts';
import type { Board, Hero } from '#shared/games/virus/board.ts';
import { provenLiars } from '#shared/games/virus/clues/claims.ts';
import type { Command } from '#shared/games/virus/commands.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import { bossPlayerAt } from '#shared/games/virus/variants/boss-players.ts';
import type { Purpose } from '#shared/games/virus/vocabulary.ts';
import type { BotContext } from '#shared/table/bot-context.ts';

const QUIET_MS = 5000;

/** A hero takes no orders from a person who plays the creatures, and tells them no plans. */
export function withoutOpponents(board: Board, company: BotContext): BotContext {
  return { ...company, people: company.people.filter((seat) => !bossPlayerAt(board, seat)) };
}

function newsOf(board: Board, hero: Hero, goal: BotGoal): { purpose: Purpose; cell?: Cell } {
  // The carrier moves all the time, and need not be pointed at.
  if (goal.purpose === 'escort') return { purpose: 'escort' };
  if (hero.holdsExit && !board.wayOpen) return { purpose: 'holding', cell: hero.cell };
  const deceived = provenLiars(board).some((seat) => seat !== hero.seat);
  return deceived && (goal.purpose === 'labs' || goal.purpose === 'site')
    ? { purpose: 'doubt' }
    : goal;
}

/** Tells the people what the bot is after, whenever that has changed. */
export function announcement(
  board: Board,
  hero: Hero,
  goal: BotGoal,
  { people, now }: BotContext,
): Command | undefined {
  if (people.length === 0) return undefined;
  const { ping } = hero;
  const { purpose, cell } = newsOf(board, hero, goal);
  const isSaid = ping?.purpose === purpose && (!cell || ping.cell === cell);
  const isUrgent = purpose === 'holding' || purpose === 'follow';
  if (isSaid || (ping && !isUrgent && now - ping.at < QUIET_MS)) return undefined;
  return { type: 'ping', cell: cell ?? hero.cell, purpose };
}

// How a bot behaves toward the people at its table.

import type { BotGoal, Outlook } from '#shared/games/virus/ai/goals.ts';
import type { Board, Hero } from '#shared/games/virus/board.ts';
import { provenLiars } from '#shared/games/virus/clues/claims.ts';
import type { Command } from '#shared/games/virus/commands.ts';
import { type Cell, gridDistance } from '#shared/games/virus/map/grid.ts';
import { heroAt, heroesInside } from '#shared/games/virus/map/occupants.ts';
import { bossPlayerAt } from '#shared/games/virus/variants/boss-players.ts';
import type { Purpose } from '#shared/games/virus/vocabulary.ts';
import { lowest } from '#shared/lists.ts';
import type { BotContext } from '#shared/table/bot-context.ts';

/** A ping counts for the clock that it was made in, or shortly before. */
const PING_BEFORE_CLOCK_MS = 20_000;
const QUIET_MS = 5000;

/** A hero takes no orders from a person who plays the creatures, and tells them no plans. */
export function withoutOpponents(board: Board, company: BotContext): BotContext {
  return { ...company, people: company.people.filter((seat) => !bossPlayerAt(board, seat)) };
}

/** The place that a person last pointed at, and the bot that should go there. */
export function placeAsked(board: Board, { people }: BotContext): Outlook['asked'] {
  const liars = provenLiars(board);
  const pings = people
    .filter((seat) => !liars.includes(seat))
    .flatMap((seat) => heroAt(board, seat).ping ?? [])
    .filter(({ at, purpose }) => !purpose && at >= board.clockStartsAt - PING_BEFORE_CLOCK_MS);
  const ping = lowest(pings, ({ at }) => -at);
  if (!ping) return undefined;
  const bots = heroesInside(board).filter(
    ({ seat }) => !people.includes(seat) && seat !== board.antidote.carrier,
  );
  // The one that has answered keeps the order, though another may pass nearer.
  const nearest = lowest(bots, (bot) =>
    bot.ping?.cell === ping.cell && (bot.ping.at >= ping.at || bot.ping.purpose === 'exit')
      ? -1
      : gridDistance(bot.cell, ping.cell) + (bot.stock.cube === 0 ? 20 : 0),
  );
  return nearest && { seat: nearest.seat, cell: ping.cell };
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

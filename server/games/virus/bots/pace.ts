import type { Board, Hero } from '#shared/games/virus/board.ts';
import type { Command } from '#shared/games/virus/commands.ts';
import { whyIllegalMajorAdvantages } from '#shared/games/virus/economy/advantage-legality.ts';
import { MAJOR_RECOVERS } from '#shared/games/virus/economy/advantages.ts';
import { LAST_TURN, LATE_START_SECONDS } from '#shared/games/virus/limits.ts';
import { faceUpCards } from '#shared/games/virus/map/fit.ts';
import { hasClock } from '#shared/games/virus/turn/clock.ts';
import { effect } from '#shared/games/virus/turn/effects.ts';
import type { BotContext } from '#shared/table/bot-context.ts';

/** About what a practised player takes over an action, and the least that one could. */
const USUAL_MS = 2200;
const BRISK_MS = 1700;
const QUICKEST_MS = 900;
/** Besides one for each cube: a throw's outcome, a clue, a word to the team. */
const OTHER_COMMANDS = 4;

/** How long a bot thinks before its next command. It goes by the board alone, and so tells nothing. */
export function botPause(board: Board, seat: number, now: number): number {
  const hero = board.heroes[seat];
  if (board.phase !== 'realTime' || !hero || !hasClock(board)) return QUICKEST_MS;
  const { cube, adrenaline } = hero.stock;
  if (cube + adrenaline === 0) return QUICKEST_MS;
  const unhurried = USUAL_MS + (((cube * 7 + seat * 3 + board.turn) % 5) - 2) * 200;
  const share = (board.clockEndsAt - now) / (cube + adrenaline * 3 + OTHER_COMMANDS);
  return Math.round(Math.max(QUICKEST_MS, Math.min(unhurried, share)));
}

/** So many flipped cards leave too few to build with, and are worth a last turn. */
const CLOGGED = 5;
const TURNS_KEPT = 3;
/** People are kept waiting only for so many. */
const WORTH_A_WAIT = 4;

/** With no clock it pays for a card when it has so many cubes left over. */
const CUBES_TO_SPARE = 6;

/** V-31, V-32, VV-1: gets flipped cards back, by a late start if the rest of the clock is enough at a brisk pace. */
export function recovery(board: Board, hero: Hero, { people }: BotContext): Command | undefined {
  const flipped = hero.display
    .filter(({ id }) => hero.flipped.includes(id))
    .sort((one, other) => Number(Boolean(other.lab)) - Number(Boolean(one.lab)))
    .map(({ id }) => id);
  if (hero.lateStart || flipped.length === 0) return undefined;
  const mayShorten = hero.lastTurn === LAST_TURN && hero.lastTurn - board.turn > TURNS_KEPT;
  if (flipped.length >= CLOGGED && mayShorten && !whyIllegalMajorAdvantages(board, hero))
    return { type: 'recoverCards', cards: flipped.slice(0, MAJOR_RECOVERS) };
  const [card = ''] = flipped;
  if (!hasClock(board))
    return hero.stock.cube >= CUBES_TO_SPARE ? { type: 'turnCardUp', card } : undefined;
  if (people.length > 0 && flipped.length < WORTH_A_WAIT) return undefined;
  const actions = Math.min(hero.stock.cube, faceUpCards(hero).length + 3) + OTHER_COMMANDS;
  const spare = board.seconds + effect(board, 'seconds') - (actions * BRISK_MS) / 1000;
  // A second card would keep the team waiting for half a minute.
  return spare >= LATE_START_SECONDS ? { type: 'lateStart', cards: [card] } : undefined;
}

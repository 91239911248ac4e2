import type { Board, Hero } from '../board.ts';
import type { Command } from '../commands.ts';
import { whyIllegalMajorAdvantages } from '../economy/advantage-legality.ts';
import { MAJOR_RECOVERS } from '../economy/advantages.ts';
import { LAST_TURN, LATE_START_SECONDS } from '../limits.ts';
import { faceUpCards } from '../map/fit.ts';
import { hasClock } from '../turn/clock.ts';
import { effect } from '../turn/effects.ts';

/** How long an action takes at a brisk pace. */
const BRISK_MS = 1700;
/** Besides one for each cube: a throw's outcome, a clue, a word to the team. */
export const OTHER_COMMANDS = 4;

/** So many flipped cards leave too few to build with, and are worth a last turn. */
const CLOGGED = 5;
const TURNS_KEPT = 3;
/** People are kept waiting only for so many. */
const WORTH_A_WAIT = 4;

/** With no clock it pays for a card when it has so many cubes left over. */
const CUBES_TO_SPARE = 6;

/** V-31, V-32, VV-1: gets flipped cards back, by a late start if the rest of the clock is enough at a brisk pace. */
export function recovery(
  board: Board,
  hero: Hero,
  keepsPeopleWaiting: boolean,
): Command | undefined {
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
  if (keepsPeopleWaiting && flipped.length < WORTH_A_WAIT) return undefined;
  const actions = Math.min(hero.stock.cube, faceUpCards(hero).length + 3) + OTHER_COMMANDS;
  const spare = board.seconds + effect(board, 'seconds') - (actions * BRISK_MS) / 1000;
  // A second card would keep the team waiting for half a minute.
  return spare >= LATE_START_SECONDS ? { type: 'lateStart', cards: [card] } : undefined;
}

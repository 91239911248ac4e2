import type { Board, Hero } from '#shared/games/virus/board.ts';
import { suggestedSpending } from '#shared/games/virus/combat/best-outcomes.ts';
import { startsAt } from '#shared/games/virus/legality.ts';
import { LAG_ALLOWANCE_MS, OVERTIME_MS } from '#shared/games/virus/limits.ts';
import { heroAt } from '#shared/games/virus/map/occupants.ts';
import { spendSuccesses } from '../combat/spending.ts';
import { acceptSuggestion } from '../engine/answers.ts';
import { boardSnapshot, type Play } from '../engine/play.ts';
import type { Policies } from '../engine/ruleset.ts';
import { endClock, startClock } from './turn.ts';

export function phaseDeadline(board: Board): number | undefined {
  if (board.phase === 'countdown') return board.clockStartsAt;
  if (board.phase === 'realTime') return board.clockEndsAt + LAG_ALLOWANCE_MS;
  if (board.phase === 'overtime') return board.clockEndsAt + OVERTIME_MS;
  return undefined;
}

function lateStarters(board: Board): Hero[] {
  return board.phase === 'realTime' ? board.heroes.filter((hero) => hero.lateStart > 0) : [];
}

export function nextDeadline(board: Board, rules: Policies): number | undefined {
  const phaseEnds = rules.phaseDeadline(board) ?? [];
  const windows = Object.values(board.rounds).flatMap(({ joinUntil }) => joinUntil ?? []);
  const lateStarts = lateStarters(board).map((hero) => startsAt(board, hero));
  const deadlines = [phaseEnds, windows, lateStarts].flat();
  return deadlines.length > 0 ? Math.min(...deadlines) : undefined;
}

/** V-16: what is open when time, or the deck, has run out takes its suggestion. */
export function takeAllSuggestions(play: Play): void {
  for (const prompt of [...play.vault.prompts]) acceptSuggestion(play, prompt);
  for (const id of Object.keys(play.board.rounds)) {
    const board = boardSnapshot(play);
    const round = board.rounds[id];
    if (round)
      spendSuccesses(play, heroAt(play.board, round.spender), suggestedSpending(board, round));
  }
}

export function passTime(play: Play): void {
  const { board, now } = play;
  for (const round of Object.values(board.rounds)) {
    if (round.joinUntil !== undefined && round.joinUntil <= now) delete round.joinUntil;
  }
  for (const hero of lateStarters(board)) if (startsAt(board, hero) <= now) hero.lateStart = 0;
  if (now < (play.rules.phaseDeadline(board) ?? Number.POSITIVE_INFINITY)) return;
  if (board.phase === 'countdown') startClock(play);
  else if (board.phase === 'realTime') endClock(play);
  else takeAllSuggestions(play);
}

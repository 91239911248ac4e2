import { playDrone } from '#client/kit/playhead/drone.ts';
import type { Stop } from '#client/kit/subscriptions.ts';
import type { Board, Hero } from '#shared/games/virus/board.ts';
import { LAST_TURN } from '#shared/games/virus/limits.ts';
import { hasClock } from '#shared/games/virus/turn/clock.ts';
import type { Model } from '../model.ts';
import { turnClockOf } from '../turn/turn-clock.ts';

export const LOUDEST_ALARM = 3;

/** 0 until the last three turns, and then 1 to 3. */
export function alarmOf(board: Board, hero: Hero | undefined): number {
  if (board.ending) return 0;
  const lastTurn = hero?.status === 'inside' ? hero.lastTurn : LAST_TURN;
  return Math.max(0, Math.min(LOUDEST_ALARM, LOUDEST_ALARM - (lastTurn - board.turn)));
}

/** How much of the turn's clock has run, from 0 to 1. Between clocks it is 0. */
export function clockRunOf(board: Board, now: number): number {
  const { phase, clockStartsAt, clockEndsAt } = board;
  if (!hasClock(board) || (phase !== 'realTime' && phase !== 'overtime')) return 0;
  return Math.max(0, Math.min(1, (now - clockStartsAt) / (clockEndsAt - clockStartsAt)));
}

/** A low hum under the game, which tightens with the clock and with the alarm. */
export function playAmbience(model: Model): Stop {
  return playDrone(() => {
    const board = model.board.value;
    if (model.feed.table.value?.status !== 'playing' || model.feed.viewMode === 'replay')
      return undefined;
    const alarm = alarmOf(board, model.hero.value) / LOUDEST_ALARM;
    return 0.25 * alarm + 0.75 * clockRunOf(board, turnClockOf(model).now.value) ** 2;
  });
}

import { config } from 'zod/mini';
import { type $ZodError, locales } from 'zod/v4/core';
import { type Refusal, refusalsFrom } from '#shared/table/answer.ts';

// The small build of zod ships without wording; only the server has to explain bad input.
config(locales.en());

export const tableRefusal = refusalsFrom({
  full: 'This table is full.',
  started: 'This game has already started.',
  notStarted: 'The game has not started yet.',
  paused: 'The game is paused.',
  notPaused: 'The game is not paused.',
  ended: 'This game has ended.',
  stale: 'Too late: that was meant for an earlier turn.',
  notHost: 'Only the host can do that.',
  notSeated: 'You are watching this table, so you cannot play at it.',
  notABot: 'There is no bot in that seat.',
  tooManySeats: 'More seats are taken than these options allow.',
  botPlaying: 'A bot is standing in for you. Take your seat back first.',
  tooFast: 'You are sending too much at once. Wait a moment.',
  storeDown: 'The server could not save that, so it did not happen. Try again.',
  fault: 'The server failed on that, so it did not happen.',
});

/** Says which part of some bad input is wrong, and how. */
export function malformed(code: string, what: string, error: $ZodError): Refusal {
  const [issue] = error.issues;
  const place = issue?.path.length ? `${issue.path.join('.')}: ` : '';
  const detail = `${place}${issue?.message ?? ''}`.slice(0, 200);
  return { code, message: `${what} could not be understood (${detail}).` };
}

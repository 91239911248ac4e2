import { plural } from '#client/kit/grammar.ts';
import type { KnownDeal } from '#shared/table/state.ts';

const days = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeZone: 'UTC' });

/** The day's deal, and a finished game's deal played again. */
export const dealWords = {
  dailyDetail: 'The same for everyone today',
  board: 'Today’s board, and your streak',
  withFriends: 'With friends',
  dailyWithFriends: (daily: string) => `${daily} with friends`,
  createDaily: 'Create the daily table',
  play: 'Play it',
  unavailable: 'This game cannot be played again',
  name: ({ day }: KnownDeal, { daily = 'Daily deal', again }: { daily?: string; again: string }) =>
    day ? `${daily}, ${days.format(new Date(day))}` : again,
  terms: ({ seats }: KnownDeal) =>
    seats === undefined
      ? 'Every team of your size gets this deal today. A new one comes at midnight UTC.'
      : plural(seats, {
          one: `The deal of an earlier game, for ${seats} seat.`,
          other: `The deal of an earlier game, for exactly ${seats} seats. Bots can fill them.`,
        }),
  locked: 'The options are locked, because the deal depends on them.',
};

import type { KnownDeal } from '#shared/table/state.ts';
import { plural } from '../grammar.ts';

const days = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeZone: 'UTC' });

/** The daily lab, and a finished game's lab played again. */
export const deals = {
  daily: { title: 'Daily lab', detail: 'The same for everyone today' },
  withFriends: 'With friends',
  dailyWithFriends: 'Daily lab with friends',
  createDaily: 'Create the daily table',
  again: 'Same lab again',
  play: 'Play it',
  unavailable: 'This lab cannot be played again',
  name: ({ day }: KnownDeal) =>
    day ? `Daily lab, ${days.format(new Date(day))}` : 'Same lab again',
  terms: ({ seats }: KnownDeal) =>
    seats === undefined
      ? 'Every team of your size gets this deal today. A new one comes at midnight UTC.'
      : plural(seats, {
          one: `The deal of an earlier game, for ${seats} seat.`,
          other: `The deal of an earlier game, for exactly ${seats} seats. Bots can fill them.`,
        }),
  locked: 'The options are locked, because the deal depends on them.',
};

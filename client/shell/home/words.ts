import type { Mark } from '#client/kit/grammar.ts';

const moments = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const homeWords = {
  title: <T>(stressed: Mark<T>) => ['Virus ', stressed('Lab')],
  solo: 'Play solo',
  create: { title: 'Create a table', detail: 'Get a link to send to friends' },
  learn: 'Learn to play',
  startHere: (detail: string) => `New here? ${detail}`,
  rulesOf: (game: string) => `How to play ${game}`,
  iconCredit: <T>(site: Mark<T>, licence: Mark<T>) => [
    'Icons by the ',
    site('game-icons.net'),
    ' artists, ',
    licence('CC BY 3.0'),
  ],

  seatWasMoved: 'While you were away, a host moved one of your seats to another device.',
  seeThatTable: 'See that table',
  code: 'Table code or link',
  join: 'Join',
  notACode: 'A code has 12 letters and digits, like 7K2M-9QXD-4TBW. A link works too.',
  shortCode:
    'A table’s code has 12 letters and digits, and that has 10. If it is a seat code, it is mistyped or no longer works.',

  yourGames: 'Your games',
  finished: 'Finished',
  history: 'History and record',
  historyAndDevices: 'Your history and devices',
  yourGroups: 'Your groups',
  hereNow: (others: number) => `${others} here now`,
  openGroup: 'Open',
  gameNight: 'Game night',
  groupPitch: 'A group has one link for good, with its members, chat, tables and results.',
  startGroup: 'Start a group',
  hide: 'Hide',
  hidePrice: 'Off this list?',
  goBack: 'Go back',
  seatMoved: 'Seat moved',
  openTables: 'Open tables',
  noOpenTables: 'None just now. Create a table, and list it here.',
  sitDown: 'Sit down',
  liveGames: 'Live games',
  noLiveGames: 'No listed game is being played.',
};

/** A table's row in a list. */
export const listingWords = {
  seats: (taken: number, free: number) => `${taken} seated, ${free} free`,
  notStarted: 'not started',
  displaced: 'the host gave your seat to another device',
  paused: 'paused',
  watching: (spectators: number) => `${spectators} watching`,
  openedAt: (time: number) => moments.format(time),
};

import { plural } from '#client/kit/grammar.ts';

export const pageWords = {
  reload: 'Reload',
  loading: 'Setting the table…',
  cannotConnect: 'Cannot connect yet',
  standBy: 'The broadcast will be back when the host lets spectators in.',
  tableNotLoaded: 'The table did not load',
  notLoaded: 'The page did not load',
  gameNotLoaded: 'The game did not load',
  unopened: 'This table cannot be opened',
  newTable: 'Create a new table',
  keepsNothing:
    'This browser stores nothing for this site. If you reload or leave the page, you will lose your seat. Allow cookies for this site before you play.',
  cutOff: 'This game was stopped',
  moveTitle: 'Play on this device',
  moveDetail: 'Your seat moves here, and the other device lets go of it.',
  moveHere: 'Move my seat here',
};

export const invitationWords = {
  title: 'You are invited',
  replay: 'Watch the replay',
  ending: 'See how it ended',
  seatElsewhere:
    'Is one of these seats yours? Choose “Move my seat to another device” in the menu of the device that has it. If that device is lost, ask the host for a seat code. Type either code on the front page.',
};

/** By the reason for which a tab is no longer at its table. */
export const dismissedWords = {
  openedElsewhere: { title: 'Your seat is open in another tab', retry: 'Play here instead' },
  removed: { title: 'You no longer have a seat at this table', retry: 'Look at the table' },
  wrongToken: { title: 'Your seat was moved or given up', retry: 'Look at the table' },
  seatReissued: { title: 'The host has moved your seat', retry: 'Look at the table' },
  movedToAnotherDevice: {
    title: 'Your seat has moved to another device',
    retry: 'Look at the table',
  },
  blocked: { title: 'The host has blocked you at this table', retry: 'Try again' },
  noRoomToWatch: { title: 'The host has no room for you to watch', retry: 'Try again' },
};

export const manualWords = {
  title: 'Rules',
  search: 'Search the rules',
  found: (count: number) => plural(count, { one: `${count} passage`, other: `${count} passages` }),
};

export const passwordWords = {
  title: 'Password',
  label: 'The server’s password',
  go: 'Go on',
  cancel: 'Cancel',
};

import { isolated, plural } from '#client/kit/grammar.ts';
import { OVERDUE_MINUTES } from '#shared/table/waiting.ts';

export const seatListWords = {
  you: 'you',
  host: 'host',
  ready: '✓ ready',
  away: 'away',
  bot: 'bot',
  standIn: 'bot stands in',
  awayWithStandIn: 'away, bot stands in',
  overdue: `no move for ${OVERDUE_MINUTES} minutes`,
  isAway: (name: string) => `${isolated(name)} is away.`,
  isOverdue: (name: string) => `${isolated(name)} has made no move for ${OVERDUE_MINUTES} minutes.`,
  botFor: (name: string) => `Let a bot play for ${isolated(name)}`,
  reissued: (host: string) => `moved by ${isolated(host)}’s code`,
  makeHost: 'Make host',
  remove: 'Remove',
  removePrice: 'Remove?',
  botForGood: 'A bot takes over for good.',
};

export const mySeatWords = {
  storeDown: 'The server cannot save just now. The clock is stopped, and goes on when it can.',
  storeDownUntimed: 'The server cannot save just now. The game goes on when it can.',
  socketsBlocked:
    'The site answers, but something on the way to it blocks WebSockets, which the game needs. Try another network. If you run this site, have its proxy pass on WebSocket upgrades. Still trying…',
  reconnecting: 'Connection lost. Reconnecting…',
  standIn: 'Let a bot play for me',
  overdue: 'It is your move. The others are waiting, and may now let a bot play for you.',
  botPlaying: 'A bot is playing for you.',
  takeBack: 'Take my seat back',
  move: 'Move my seat to another device',
  leave: 'Give up my seat',
  leavePrice: 'Your seat comes free.',
};

/** A code that moves a seat to another device: one's own, or from the host that of a player who is away. */
export const seatCodeWords = {
  howToUse: 'Scan this there, or type the code on its front page.',
  howToSend: (name: string) =>
    `Give this to ${isolated(name)} alone, to type on the front page of another device.`,
  link: 'Or send them this link, in private',
  validity: (minutes: number) =>
    plural(minutes, {
      one: `It works once, for ${minutes} minute.`,
      other: `It works once, for ${minutes} minutes.`,
    }),
  givesYours: 'Whoever uses it gets your seat.',
  givesTheirs: (name: string) =>
    `Whoever uses it gets the seat. It stops working if ${isolated(name)} comes back first.`,
  hide: 'Hide the code',
  makeFor: (name: string) => `Lost device? Make a seat code for ${isolated(name)}`,
  everyoneIsTold: 'Everyone at the table is told.',
  made: (host: string, name: string) =>
    `${isolated(host)}, as host, made a code that moves ${isolated(name)}’s seat to another device. It has not been used.`,
  used: (host: string, name: string) =>
    `${isolated(name)}’s seat has moved to another device, by a code that ${isolated(host)} made as host. Whoever has that device sees the seat’s secrets.`,
  acknowledge: 'OK',
};

export const pauseWords = {
  pause: 'Pause',
  title: 'Paused',
  resume: 'Resume',
  halted:
    'The server has brought this game back as it stood after the last move. Nothing was lost.',
  getReady: (seconds: number) =>
    plural(seconds, {
      one: `Get ready: the clock goes on in ${seconds} second.`,
      other: `Get ready: the clock goes on in ${seconds} seconds.`,
    }),
  dropped: (name: string, pauses: number, most: number) =>
    `${isolated(name)} has dropped out, and the game waits for them (pause ${pauses} of ${most}).`,
  hostResumes: (host: string) => `${isolated(host)} is the host, and can resume the game.`,
};

export const menuWords = {
  title: 'Menu',
  keys: 'Keys',
  players: 'Players',
  device: 'This device',
  mute: 'Mute',
  volume: 'Volume',
  ambience: 'Background hum',
  animation: 'Animation',
  letterKeys: 'Letter and number keys are shortcuts',
};

export const endOfGameWords = {
  rematch: 'Rematch',
  joinRematch: 'Join the rematch',
  watchRematch: 'Watch the rematch',
  replay: 'Replay',
};

import { isolated, plural } from '#client/kit/grammar.ts';
import { PACE_MINUTES, type Pace } from '#shared/table/waiting.ts';

const moments = new Intl.DateTimeFormat(undefined, {
  weekday: 'long',
  hour: 'numeric',
  minute: 'numeric',
});

const WAITS = { live: `${PACE_MINUTES.live} minutes`, day: 'a day', threeDays: 'three days' };

export const seatListWords = {
  you: 'you',
  host: 'host',
  ready: '✓ ready',
  away: 'away',
  bot: 'bot',
  standIn: 'bot stands in',
  awayWithStandIn: 'away, bot stands in',
  overdue: 'out of time for their move',
  isAway: (name: string) => `${isolated(name)} is away.`,
  isOverdue: (name: string, pace: Pace) =>
    pace === 'none' ? '' : `${isolated(name)} has made no move for ${WAITS[pace]}.`,
  botFor: (name: string) => `Let a bot play for ${isolated(name)}`,
  reissued: (host: string) => `moved by ${isolated(host)}’s code`,
  makeHost: 'Make host',
  remove: 'Remove',
  removePrice: 'Remove?',
  block: 'Block',
  blockPrice: 'Remove, and keep out?',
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
  somethingElse: 'Play something else',
  everyoneComes: 'Everyone comes along, with the bots and those who watch.',
  join: (game: string) => `Go on to ${game}`,
  goingOn: (game: string, seconds: number) => `The table goes on to ${game} in ${seconds}…`,
  goNow: 'Go now',
  stay: 'Stay here',
};

export const paceWords = {
  title: 'Pace',
  paces: {
    live: [
      'Live',
      `Everyone is here. After ${WAITS.live} with no move, the others may call in a bot.`,
    ],
    day: ['A day', `Come and go. After ${WAITS.day} with no move, the others may call in a bot.`],
    threeDays: [
      '3 days',
      `Come and go. After ${WAITS.threeDays} with no move, the others may call in a bot.`,
    ],
    none: [
      'None',
      'The game waits for as long as it takes. Nobody else can call in a bot for you.',
    ],
  } satisfies Record<Pace, [string, string]>,
  botAfter: (pace: Pace, dueAt: number | undefined) => {
    if (pace === 'none') return 'The game waits for them.';
    return dueAt
      ? `A bot may stand in from ${moments.format(dueAt)}.`
      : `A bot may stand in after ${WAITS[pace]}.`;
  },
};

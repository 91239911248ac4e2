import { isolated, type Mark, nameList } from '#client/kit/grammar.ts';

export const lobbyWords = {
  rematchTitle: 'Rematch',
  invite: 'Invite friends',
  howToJoin: 'They can scan this, or type the code on the front page.',
  inviteLink: 'Send this link to your friends',
  localOnly: <T>(code: Mark<T>) => [
    'This address works only on this computer. For others, start the server with ',
    code('--host 0.0.0.0'),
    ' and open the address that it prints.',
  ],
  seats: (taken: number, limit: number) => `Seats ${taken}/${limit}`,
  addBot: 'Add a bot',
  pickedBy: (name: string) => `${isolated(name)} has picked that one.`,
  start: 'Start the game',
  notReady: (names: readonly string[]) => `Not ready yet: ${nameList(names)}.`,
  allReady: 'Everyone is ready.',
  ready: 'I am ready',
  waitingFor: (host: string) => `Waiting for ${isolated(host)} to start the game.`,
  startsByItself: 'It starts by itself when everyone has joined.',
};

/** In a game in which some seats play against the rest. */
export const sideWords = {
  heading: (side: string, taken: number, places: number) => `${side} ${taken}/${places}`,
  lastSeated: 'last seated',
  unpicked: (side: string) =>
    `Pick a figure to join ${side}. Places that nobody picks go to the last seated.`,
  drafted: (side: string) =>
    `You sat down last, so your side is ${side}. Your figure counts only if that changes.`,
  move: (side: string) => `To ${side}`,
  moveLabel: (name: string, side: string) => `To ${side}: ${isolated(name)}`,
};

export const accessWords = {
  title: 'Who may come',
  listed: 'List it on the front page',
  locked: 'Lock it: no new players',
  spectators: (watching: number) => `Spectators (${watching} now)`,
  limit: (most: number) => (most === 0 ? 'Off' : `Up to ${most}`),
  broadcastCounts:
    'A broadcast view is a spectator too. With spectators off, it shows a waiting screen.',
  replace: 'Replace the invitation',
  replacePrice: 'The old link will let nobody in.',
  unblock: (name: string) => `Unblock ${isolated(name)}`,
  watchLink: 'Watch link: it gives no seat',
  broadcast: 'Broadcast view for streaming',
};

export const sharingWords = {
  copy: 'Copy',
  copied: 'Link copied.',
  copyByHand: 'Copy the selected link.',
  qrCode: 'QR code',
};

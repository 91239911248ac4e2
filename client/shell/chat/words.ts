import { isolated } from '#client/kit/grammar.ts';

export const chatWords = {
  title: 'Chat',
  close: 'Close the chat',
  spectator: 'Spectator',
  name: 'Name',
  message: 'Message',
  prompt: 'Say something',
  silence: 'Strict silence until the clock runs',
  send: 'Send',
  readByAll: 'Players and spectators now read each other.',
  readBySpectators: 'The players cannot read spectators until the game ends.',
  readByTable: 'Players and spectators read this.',
  muteAll: 'Mute all',
  allMuted: 'Chat and pings are muted.',
  mute: (name: string) => `Mute ${isolated(name)}`,
  delete: (name: string) => `Delete this line of ${isolated(name)}’s`,
  deletePrice: 'Delete it for everyone?',
  block: (name: string) => `Block ${isolated(name)}`,
  unmute: (name: string) => `Unmute ${isolated(name)}`,
};

/** Telling a player that a game with no clock waits for them. */
export const turnWords = {
  yourMove: 'Your move',
  tabTitle: (usual: string) => `● Your move · ${usual}`,
  waiting: (game: string, options: string) => `${game} is waiting for you: ${options}.`,
  notify: 'Notify me when it is my move',
  notes: {
    available: 'It works while this tab is open.',
    denied: 'This browser blocks notifications from this site. Allow them in its site settings.',
    insecure: 'Notifications need HTTPS. The tab’s title will still tell you.',
    unsupported: 'This browser cannot notify from a tab. The tab’s title will still tell you.',
  },
};

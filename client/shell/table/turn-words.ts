/** Telling a player that a game with no clock waits for them. */
export const turnWords = {
  yourMove: 'Your move',
  tabTitle: (usual: string) => `● Your move · ${usual}`,
  waiting: (game: string, options: string) => `${game} is waiting for you: ${options}.`,
  pushed: 'A game at Virus Lab is waiting for you.',
  notify: 'Notify me when it is my move',
  notes: {
    available: 'In any game with no clock, and with this tab closed too.',
    openTabOnly:
      'This browser’s push service cannot be used, so it works only while the table is open in a tab.',
    denied: 'This browser blocks notifications from this site. Allow them in its site settings.',
    insecure: 'Notifications need HTTPS. The tab’s title will still tell you.',
    unsupported:
      'This browser cannot notify. On an iPhone, add the site to the Home Screen and open it there.',
  },
};

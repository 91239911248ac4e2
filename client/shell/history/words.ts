import { SEAT_CODE_MINUTES } from '#shared/table/codes.ts';

export const historyWords = {
  kind: 'Virus Lab',
  title: 'Your history',
  finished: 'Finished games',
  none: 'A game appears here when it ends, whether you are at the table or not.',
  record: 'Your record',
  noRecord: 'No finished games yet.',
  played: 'Played',
  won: 'Won',
  share: 'Share won',
  percent: (won: number, played: number) => `${Math.round((100 * won) / played)}%`,
  erasing: 'Erasing',
  eraseDetail:
    'This erases your finished games, record, campaign wins and daily streak, and takes your name off the daily boards. Games under way, groups and today’s daily score stay, and team-mates keep their own history.',
  erase: 'Erase my history',
  erasePrice: 'It cannot be undone.',
  erased: 'Your history is erased.',
};

export const deviceWords = {
  title: 'Your devices',
  detail: 'One link gives another device all your games, groups and history. Both then work.',
  makeCode: 'Play on another device too',
  howToUse: 'Scan this there, or type the code on its front page.',
  link: 'Or send yourself this link',
  validity: `It works once, for ${SEAT_CODE_MINUTES} minutes. Whoever uses it can play as you from then on, so give it to nobody.`,
  hide: 'Hide the code',
  forget: 'Forget me on this device',
  forgetPrice: 'If this is your only device, all your games are lost.',
  bringTitle: 'Play on this device too',
  bringDetail: 'This browser gets the games, groups and history of the device that made the link.',
  bring: 'Bring my games here',
  merge: 'I made this link: join them',
};

import { refusalsFrom } from './answer.ts';
import { OWNER_AWAY_MINUTES } from './codes.ts';
import { CHAT_LIMIT, NAME_LIMIT } from './text.ts';

/** By code. The server sends these sentences, and the page shows them. */
export const TABLE_REFUSALS = {
  full: 'This table is full.',
  started: 'This game has already started.',
  notStarted: 'The game has not started yet.',
  paused: 'The game is paused.',
  notPaused: 'The game is not paused.',
  ended: 'This game has ended.',
  stale: 'Too late: that was meant for an earlier turn.',
  notHost: 'Only the host can do that.',
  notSeated: 'You are watching this table, so you cannot play at it.',
  locked: 'The host has locked this table.',
  watchOnly: 'This link is for watching. Ask for an invitation to play.',
  notEnded: 'This game has not ended yet.',
  noSuchSeat: 'Nobody is in that seat.',
  seatChanged: 'That player is no longer in that seat.',
  ownerStays: 'You are hosting only until that player is back, so their seat stays theirs.',
  notAPlayer: 'There is no person in that seat.',
  notAway: 'That player is here, and can ask for a bot themselves.',
  lastPlayer: 'You are the only person at this table, so your seat stays yours.',
  noSuchAvatar: 'This game has no such figure.',
  avatarTaken: 'Another player has picked that one.',
  noOpponents: 'With these options nobody plays against the rest.',
  tooFewPlayers: 'This game needs more players. Invite someone, or add a bot.',
  lopsidedTeams: 'The teams must be of equal size. Someone has to pick a figure of the other team.',
  unevenTeams: 'The teams must be of equal size. Add or remove a seat.',
  oneSided: 'Each side needs a player. Wait for a friend, or add a bot.',
  dealFixed: 'This table plays a set deal, which depends on its options, so they cannot change.',
  dealNeedsSeats: 'The deal is the same only with every seat taken. Bots can fill them.',
  dealChanged: 'The cards have changed since that game was played, so it cannot be dealt again.',
  dealSecret: 'A game in which players may be against each other is never dealt twice.',
  notInRematch: 'You no longer have a seat in the rematch.',
  badName: `A name must be 1 to ${NAME_LIMIT} characters, and not blank.`,
  badText: `A message must be 1 to ${CHAT_LIMIT} characters, and not blank.`,
  silence: 'Strict silence: no talk while the clock is stopped.',
  noSpectators: 'The host has turned spectators off.',
  crowded: 'This table has as many spectators as it can take.',
  serverFull: 'This server has no room for another table just now.',
  tooManySeats: 'More seats are taken than these options allow.',
  botPlaying: 'A bot is standing in for you. Take your seat back first.',
  tooFast: 'You are sending too much at once. Wait a moment.',
  storeDown: 'The server could not save that, so it did not happen. Try again.',
  fault: 'The server failed on that, so it did not happen.',
  unknownTable: 'There is no table with that code.',
  unknownGame: 'This server has no game of that name.',
  unknownSeatCode:
    'That seat code is wrong, used or out of date. Get a new one on the other device.',
  wrongToken: 'That token holds no seat at this table.',
  seatReissued:
    'While you were away, the host made a code for your seat, and it was used on another device. Whoever has that device can see all that you could. If it is not yours, tell the other players: the host can give the seat back the same way.',
  alreadySeated:
    'This browser already has another seat in that game, and cannot hold two. The code is still good: use it on another device.',
  ownerJustLeft: `The table’s owner has only just left. Wait until they have been away for ${OWNER_AWAY_MINUTES} minutes.`,
  tooManyHostCodes: 'Too many seats have been moved by the host at this table.',
  flooding: 'You have sent far more than any game needs. Wait for the others to play.',
  notAbsent: 'That player is here, and can move their seat themselves.',
  storedTooMuch:
    'Your address has stored as much as it may in one day. It can go on after midnight UTC, and nothing is lost.',
  tooLong: 'This table has reached the limit on the length of a game, and can store no more.',
  tooManyTables: 'You have made too many tables. Wait a minute.',
  tooManyRequests: 'Too many requests have come from your address. Wait a minute.',
  tooManyGuesses: 'Too many wrong codes have come from your address. Wait a minute.',
  tooManyConnections: 'Too many connections are open from your address.',
  tooDeep: 'That is nested too deeply.',
  otherOrigin:
    'This server takes requests only from its own pages, and the Host header does not match the address of this one. If you run this site behind a proxy, have the proxy pass on Host unchanged, with its port.',
  oldClient: 'The game has been updated. Reload the page to go on.',
  damagedSave: 'This game’s save is damaged. It has been left as it is, for the server’s keeper.',
  olderSave:
    'This game was saved by a version of Virus Lab too old for this server to read. It has been left as it is.',
  newerSave: 'This game was saved by a newer version of Virus Lab than this server runs.',
  moving: 'This table is moving to another server. Try again in a few seconds.',
  clusterDown:
    'The servers cannot reach each other just now. Games under way go on. Try again soon.',
  tooLarge: 'The request body is too large.',
  unavailable: 'The server could not reach or read its saved games.',
};

export const tableRefusal = refusalsFrom(TABLE_REFUSALS);

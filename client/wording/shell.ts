import { chat } from './shell/chat.ts';
import { camera, common, controls } from './shell/common.ts';
import { deals } from './shell/deals.ts';
import { home, listing } from './shell/home.ts';
import { access, lobby, sharing, sides } from './shell/lobby.ts';
import { dismissed, invitation, manual, pages } from './shell/pages.ts';
import { refusals } from './shell/refusals.ts';
import { replay, replayFaults } from './shell/replay.ts';
import { afterwards, menu, mySeat, pause, seatCode, seats } from './shell/table.ts';
import { turns } from './shell/turns.ts';

/** All that the shell says to a player. Whatever has a number, a name or a list in it is a function. */
export const words = {
  common,
  controls,
  camera,
  home,
  listing,
  invitation,
  lobby,
  sides,
  deals,
  turns,
  access,
  sharing,
  chat,
  seats,
  mySeat,
  seatCode,
  pause,
  menu,
  afterwards,
  dismissed,
  pages,
  replay,
  replayFaults,
  manual,
  refusals,
};

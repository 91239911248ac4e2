import { actions } from './virus/actions.ts';
import { bots, hints } from './virus/advice.ts';
import { bossGo, bossPlayers } from './virus/boss-players.ts';
import { cards } from './virus/cards.ts';
import { clues } from './virus/clues.ts';
import { coach } from './virus/coach.ts';
import { creatures } from './virus/creatures.ts';
import { ending } from './virus/ending.ts';
import { events } from './virus/events.ts';
import { fight } from './virus/fight.ts';
import { hero, ledger, team } from './virus/heroes.ts';
import { keys } from './virus/keys.ts';
import { log } from './virus/log.ts';
import { captions, map, tags } from './virus/map.ts';
import { mission } from './virus/mission.ts';
import { options, orders } from './virus/options.ts';
import { placement, prompts } from './virus/prompts.ts';
import { ready } from './virus/ready.ts';
import { redraws } from './virus/redraws.ts';
import { refusals } from './virus/refusals.ts';
import { room } from './virus/room.ts';
import { clock, screen } from './virus/screen.ts';
import { shop } from './virus/shop.ts';
import { skills } from './virus/skills.ts';
import { claims, spy } from './virus/spy.ts';
import { summary } from './virus/summary.ts';
import { targets } from './virus/targets.ts';
import { outcomes, throws } from './virus/throws.ts';
import { giving, tools } from './virus/tools.ts';
import { variantPrompts } from './virus/variant-prompts.ts';
import { advice, waiting } from './virus/waiting.ts';

/** All that the game says to a player, apart from its cover. It loads only with the game. */
export const words = {
  refusals,
  coach,
  bots,
  hints,
  creatures,
  events,
  clues,
  cards,
  log,
  room,
  fight,
  throws,
  outcomes,
  spy,
  claims,
  actions,
  targets,
  map,
  tags,
  captions,
  screen,
  clock,
  keys,
  hero,
  team,
  ledger,
  mission,
  ending,
  waiting,
  advice,
  options,
  orders,
  tools,
  giving,
  prompts,
  placement,
  ready,
  redraws,
  shop,
  summary,
  variantPrompts,
  skills,
  bossPlayers,
  bossGo,
};

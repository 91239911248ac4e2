import { ZOMBIE_PLAGUE_REFUSALS } from '#shared/zombie-plague/legality/refusals.ts';
import { actions, keys } from './zombie-plague/actions.ts';
import { advice, hints, waiting } from './zombie-plague/advice.ts';
import { cards } from './zombie-plague/cards.ts';
import { ending, summary } from './zombie-plague/ending.ts';
import { goals } from './zombie-plague/goals.ts';
import { log } from './zombie-plague/log.ts';
import { map, targets } from './zombie-plague/map.ts';
import { figures } from './zombie-plague/names.ts';
import { options } from './zombie-plague/options.ts';
import { places } from './zombie-plague/places.ts';
import { odds, plans } from './zombie-plague/plans.ts';
import { ordering, prompts, trade } from './zombie-plague/prompts.ts';
import { concede, screen } from './zombie-plague/screen.ts';

/** All that Zombie Plague says to a player. English takes its refusals from the server's table. */
export const words = {
  screen,
  figures,
  places,
  cards,
  map,
  targets,
  plans,
  odds,
  actions,
  keys,
  advice,
  hints,
  waiting,
  ordering,
  prompts,
  trade,
  goals,
  concede,
  log,
  ending,
  summary,
  options,
  refusals: ZOMBIE_PLAGUE_REFUSALS,
};

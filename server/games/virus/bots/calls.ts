import type { Outlook } from '#shared/games/virus/ai/goals.ts';
import { TEAMWORK } from '#shared/games/virus/ai/weights.ts';
import type { Board, Hero } from '#shared/games/virus/board.ts';
import { provenLiars } from '#shared/games/virus/clues/claims.ts';
import { isInCombat } from '#shared/games/virus/combat/combat.ts';
import type { Action } from '#shared/games/virus/commands.ts';
import { whyIllegalAction } from '#shared/games/virus/legality.ts';
import { CALL_BEFORE_CLOCK_MS } from '#shared/games/virus/limits.ts';
import type { Cell } from '#shared/games/virus/map/grid.ts';
import { gridDistance } from '#shared/games/virus/map/grid.ts';
import { heroAt, heroesInside } from '#shared/games/virus/map/occupants.ts';
import { lowest } from '#shared/lists.ts';
import type { BotContext } from '#shared/table/bot-context.ts';

// How a bot acts on what people call out or point at.

/** What a bot keeps when it is asked for bullets. */
const BULLETS_FOR_A_THROW = 3;

type Call = NonNullable<Hero['ping']> & { caller: Hero };

/** What each person has last called out or pointed at for this clock, the latest first. */
function callsOf(board: Board, { people }: BotContext): Call[] {
  const liars = provenLiars(board);
  return people
    .filter((seat) => !liars.includes(seat))
    .map((seat) => heroAt(board, seat))
    .flatMap((caller) =>
      [caller.ping, caller.earlierCall].flatMap((call) => (call ? { ...call, caller } : [])),
    )
    .filter(({ at }) => at >= board.clockStartsAt - CALL_BEFORE_CLOCK_MS)
    .sort((one, other) => other.at - one.at);
}

/** A call for help or bullets follows the caller about. */
function placeOf({ purpose, cell, caller }: Call): Cell | undefined {
  if (!purpose) return cell;
  const isNeeded = purpose === 'help' || (purpose === 'bullets' && lacksBullets(caller));
  return isNeeded && caller.status === 'inside' ? caller.cell : undefined;
}

const lacksBullets = ({ stock }: Hero): boolean => stock.bullet < TEAMWORK.bulletsEnough;

const spareBullets = ({ stock }: Hero): number => stock.bullet - BULLETS_FOR_A_THROW;

/** The Exit and the antidote that people have said they will see to. */
export function tasksTaken(board: Board, company: BotContext): Outlook['taken'] {
  return callsOf(board, company).flatMap(({ purpose, cell, caller }) =>
    purpose === 'exit' || purpose === 'antidote' ? { purpose, cell, seat: caller.seat } : [],
  );
}

/** What a call has this bot do at once, whatever it was after. */
export function answerToCalls(
  board: Board,
  hero: Hero,
  company: BotContext,
): Action | 'stay' | 'out' | undefined {
  const answers = callsOf(board, company).map(({ purpose, caller }) => {
    if (purpose === 'out') return board.wayOpen ? purpose : undefined;
    // Nobody stands still to be bitten, nor waits for someone who has finished their turn.
    if (purpose === 'stay')
      return caller.status === 'inside' && !caller.done && !isInCombat(board, hero)
        ? purpose
        : undefined;
    const count = Math.min(spareBullets(hero), TEAMWORK.bulletsEnough - caller.stock.bullet);
    const action: Action | false =
      purpose === 'activate'
        ? board.exits.includes(hero.cell) && !board.wayOpen && { type: 'activate' }
        : purpose === 'bullets' &&
          count >= 1 && { type: 'give', to: caller.seat, gift: 'bullet', count: Math.floor(count) };
    return action && !whyIllegalAction(board, hero, action) ? action : undefined;
  });
  return answers.find(Boolean);
}

/** The place that a person last pointed at or called from, and the bot that should go there. */
export function placeAsked(board: Board, company: BotContext): Outlook['asked'] {
  const { people } = company;
  const call = callsOf(board, company).find((one) => placeOf(one));
  const cell = call && placeOf(call);
  if (!call || !cell) return undefined;
  const ping = { cell, at: call.at };
  const bots = heroesInside(board).filter(
    (bot) =>
      !people.includes(bot.seat) &&
      bot.seat !== board.antidote.carrier &&
      // One that cannot take a step must not say that it is on its way.
      (bot.stock.cube > 0 || bot.cell === cell) &&
      (call.purpose !== 'bullets' || spareBullets(bot) > 0),
  );
  // The one that has answered keeps the order, though another may pass nearer.
  const nearest = lowest(bots, (bot) =>
    bot.ping?.cell === ping.cell && (bot.ping.at >= ping.at || bot.ping.purpose === 'exit')
      ? -1
      : gridDistance(bot.cell, ping.cell),
  );
  return nearest && { seat: nearest.seat, cell: ping.cell };
}

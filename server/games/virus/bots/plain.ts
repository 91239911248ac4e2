import { cardToFlip } from '#shared/virus/advantages.ts';
import type { Board, Hero } from '#shared/virus/board.ts';
import { believedClues } from '#shared/virus/claims.ts';
import { candidateRooms } from '#shared/virus/clues.ts';
import { foesOf, roundOf } from '#shared/virus/combat.ts';
import type { Action, Command } from '#shared/virus/commands.ts';
import { START } from '#shared/virus/grid.ts';
import { incomeOf } from '#shared/virus/income.ts';
import { judgeAction, judgeTiming } from '#shared/virus/legality/judge.ts';
import { stationIn } from '#shared/virus/legality/rooms.ts';
import { roomAt } from '#shared/virus/map.ts';
import { groupIn, heroAt, heroesInside } from '#shared/virus/occupants.ts';
import { CREATURE_PROMPTS, type Prompt, type SeatView } from '#shared/virus/prompts.ts';
import { suggestedBasket, suggestedPurchase } from '#shared/virus/shop.ts';
import { activationsNeeded } from '#shared/virus/way-out.ts';
import { combatActions, finishRound, mayFlip } from './fighting.ts';
import { nextClaim, wantsOut } from './spy-mode.ts';
import { goalOf, stepToward } from './travel.ts';

/** What it wants in hand before it walks into a room of creatures. */
const ARMED = { cubes: 3, bullets: 3 };

/** The suggested purchase, with an Advantage cashed in the early turns, when hearts pay most. */
function purchase(board: Board, hero: Hero): Command {
  const suggested = suggestedPurchase(board, hero);
  const flip = board.turn <= 3 && mayFlip(hero) ? cardToFlip(hero, suggested.discards) : undefined;
  const takings = { ...suggested, flips: flip ? [flip.id] : [] };
  return { ...takings, basket: suggestedBasket(board, hero, incomeOf(board, hero, takings)) };
}

/** Takes every suggestion, but redraws a deep wound, and a clue that leaves no room to match. */
function answer(board: Board, hero: Hero, prompt: Prompt): Command {
  if (prompt.kind === 'shop') return purchase(board, hero);
  if (CREATURE_PROMPTS.includes(prompt.kind)) return { type: 'acceptRest', prompt: prompt.id };
  const unwanted =
    prompt.kind === 'deepWound' ||
    (prompt.kind === 'clue' &&
      mayFlip(hero) &&
      candidateRooms(board, [...believedClues(board), prompt.about.clue]).length === 0);
  const redraw = prompt.options.findIndex((option) => 'redraw' in option && option.redraw);
  const option = unwanted && redraw >= 0 ? redraw : prompt.suggested;
  return { type: 'answer', prompt: prompt.id, option };
}

/** An Exit is worth its cube only once enough heroes stand on the two of them. */
function isWorthActivating(board: Board, hero: Hero): boolean {
  const station = stationIn(roomAt(board, hero.cell));
  if (station === 'ammo') return hero.stock.bullet < 4;
  if (station !== 'exit') return station === 'firstAid';
  const posted = heroesInside(board).filter(({ cell }) => board.exits.includes(cell));
  return posted.length >= activationsNeeded(board);
}

/** What the hero would like to do, best first. Not all of it need be legal. */
function wishes(board: Board, hero: Hero, escaping: boolean): Action[] {
  const { cube, bullet } = hero.stock;

  const actions: Action[] = [{ type: 'takeAntidote' }];
  if (escaping && hero.cell === START) actions.push({ type: 'leave' });
  if (escaping && cube === 0) actions.push({ type: 'useAdrenaline' });
  if (isWorthActivating(board, hero)) actions.push({ type: 'activate' });

  const inFight = foesOf(board, hero).length > 0;
  const fighting = inFight ? combatActions(board, hero) : [];
  if (inFight && !(escaping && hero.dodged.length > 0)) return [...actions, ...fighting];

  const step = stepToward(board, hero, escaping ? START : goalOf(board, hero));
  const intoFight = step?.type === 'move' && groupIn(board, step.to).length > 0;
  const ready = escaping || (cube >= ARMED.cubes && bullet >= ARMED.bullets);
  return [...actions, ...(step && (ready || !intoFight) ? [step] : []), ...fighting];
}

/** A bot that makes legal, roughly purposeful moves from what its seat can see. */
export function plainBot(board: Board, view: SeatView): Command | undefined {
  const hero = heroAt(board, view.seat);
  if (view.prompt) return answer(board, hero, view.prompt);

  const round = roundOf(board, hero.seat);
  if (round?.spender === hero.seat && round.joinUntil === undefined) {
    return finishRound(board, hero, round);
  }
  if (judgeTiming(board, hero)) return undefined;
  const claim = view.secrets && nextClaim(board, hero, view.secrets);
  if (claim) return claim;
  const escaping = wantsOut(board, hero, view.secrets);
  const action = wishes(board, hero, escaping).find((wish) => !judgeAction(board, hero, wish));
  return action ?? (hero.done ? undefined : { type: 'done', done: true });
}

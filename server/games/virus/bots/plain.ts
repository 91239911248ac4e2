import { canTakeAdvantage } from '#shared/virus/advantages.ts';
import type { Board, Hero } from '#shared/virus/board.ts';
import { candidateRooms } from '#shared/virus/clues.ts';
import { attackBy, foesOf, roundOf, woundsFrom } from '#shared/virus/combat.ts';
import type { Action, Command } from '#shared/virus/commands.ts';
import { neighbour, SIDES, START } from '#shared/virus/grid.ts';
import { woundsOnLeaving } from '#shared/virus/hazards.ts';
import { judgeAction, judgeTiming } from '#shared/virus/legality/judge.ts';
import { stationIn } from '#shared/virus/legality/rooms.ts';
import { roomAt } from '#shared/virus/map.ts';
import { heroAt, heroesInside } from '#shared/virus/occupants.ts';
import { suggestedSpending } from '#shared/virus/outcomes.ts';
import type { Prompt, SeatView } from '#shared/virus/prompts.ts';
import { isDangerous } from '#shared/virus/routes.ts';
import { activationsNeeded } from '#shared/virus/way-out.ts';
import { goalOf, stepToward } from './travel.ts';

/** Takes every suggestion, but redraws a clue that leaves no room to match. */
function answer(board: Board, hero: Hero, prompt: Prompt): Command {
  const useless =
    prompt.kind === 'clue' &&
    prompt.options.length > 1 &&
    canTakeAdvantage(hero) &&
    hero.flipped.length < 3 &&
    candidateRooms(board, [...board.clues, prompt.about.clue]).length === 0;
  return { type: 'answer', prompt: prompt.id, option: useless ? 1 : prompt.suggested };
}

/** Throws while it has something worth throwing, and runs if that hurts less than staying. */
function combatActions(board: Board, hero: Hero): Action[] {
  const foes = foesOf(board, hero);
  const loadout = {
    cube: Math.min(hero.stock.cube, foes.length + 1),
    bullet: Math.min(hero.stock.bullet, foes.length + 3),
  };
  if (loadout.cube * loadout.bullet >= 4) return [{ type: 'fight', loadout, joint: false }];
  const staying = woundsFrom(hero, attackBy(board, foes, { final: true }));
  if (woundsOnLeaving(board, hero) > staying + 1) return [];
  return SIDES.map((side) => neighbour(hero.cell, side))
    .filter((to) => !isDangerous(board, to))
    .map((to) => ({ type: 'move', to }));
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
function wishes(board: Board, hero: Hero): Action[] {
  const carrying = board.antidote.carrier === hero.seat;
  const atOnce: Action[] = [{ type: 'takeAntidote' }];
  if (carrying && hero.cell === START) atOnce.push({ type: 'leave' });
  if (isWorthActivating(board, hero)) atOnce.push({ type: 'activate' });
  if (foesOf(board, hero).length > 0) return [...atOnce, ...combatActions(board, hero)];

  const step = stepToward(board, hero, goalOf(board, hero));
  const hurried = carrying && board.wayOpen && hero.stock.cube === 0;
  return [
    ...atOnce,
    ...(hurried ? [{ type: 'useAdrenaline' } as const] : []),
    ...(step ? [step] : []),
  ];
}

/** A bot that makes legal, roughly purposeful moves from what its seat can see. */
export function plainBot(board: Board, view: SeatView, now: number): Command | undefined {
  const hero = heroAt(board, view.seat);
  if (view.prompt) return answer(board, hero, view.prompt);

  const round = roundOf(board, hero.seat);
  if (round?.spender === hero.seat && round.joinUntil === undefined) {
    return suggestedSpending(board, round);
  }
  if (judgeTiming(board, hero, now)) return undefined;
  const action = wishes(board, hero).find((wish) => !judgeAction(board, hero, wish));
  return action ?? (hero.done ? undefined : { type: 'done', done: true });
}

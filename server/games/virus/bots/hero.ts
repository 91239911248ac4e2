import { type BotGoal, goalOf } from '#shared/games/virus/ai/goals.ts';
import { finishRound, nextAction } from '#shared/games/virus/ai/moves.ts';
import { recovery } from '#shared/games/virus/ai/recovery.ts';
import { Survey } from '#shared/games/virus/ai/survey.ts';
import { beliefOf, withoutLies } from '#shared/games/virus/ai/trust.ts';
import type { Board, Hero } from '#shared/games/virus/board.ts';
import { hiddenCluesOf, isFound, provenLiars } from '#shared/games/virus/clues/claims.ts';
import { isInCombat, roundOf } from '#shared/games/virus/combat/combat.ts';
import type { Command } from '#shared/games/virus/commands.ts';
import { whyIllegalAction, whyIllegalTiming } from '#shared/games/virus/legality.ts';
import { heroAt, heroesIn } from '#shared/games/virus/map/occupants.ts';
import type { SeatView } from '#shared/games/virus/prompts.ts';
import { hasClock } from '#shared/games/virus/turn/clock.ts';
import type { BotContext } from '#shared/table/bot-context.ts';
import { answerToCalls, placeAsked, tasksTaken } from './calls.ts';
import { answerPrompt } from './prompts.ts';
import { isTimeToRun, lieFor } from './spy.ts';
import { suspicion } from './suspicion.ts';
import { announcement } from './teamwork.ts';

/** Spy and hero claim each card at the same moment, so that timing tells nothing. */
function nextClaim(board: Board, hero: Hero, { secrets }: SeatView): Command | undefined {
  const unclaimed = hiddenCluesOf(board, hero.seat).find(({ claim }) => claim === undefined);
  const held = secrets?.clues.find(({ card }) => card === unclaimed?.id);
  if (!held || isFound(board)) return undefined;
  const clue = secrets?.role === 'spy' ? lieFor(new Survey(board, hero), held.card) : held.clue;
  return { type: 'claim', card: held.card, clue };
}

/** A bot that has finished its turn thinks again only when there is news for it. */
function hasNews(board: Board, hero: Hero, goal: BotGoal): boolean {
  const urgent = ['antidote', 'site', 'follow', 'errand', 'home'].includes(goal.purpose);
  return (
    urgent ||
    heroesIn(board, hero.cell).length > 1 ||
    isInCombat(board, hero) ||
    (goal.purpose === 'exit' && goal.cell === hero.cell)
  );
}

/** The bot's next command, from what its seat may know. */
export function heroBot(board: Board, view: SeatView, company: BotContext): Command | undefined {
  const hero = heroAt(board, view.seat);
  const suspected = suspicion(board, hero, company);
  if (suspected) return suspected;
  if (view.prompt) return answerPrompt(board, hero, view.prompt, view, company);
  const open = roundOf(board, hero.seat);
  const round = open?.spender === hero.seat && open.joinUntil === undefined ? open : undefined;
  // One who starts late can still say what they mean to do.
  const isLate = board.phase === 'realTime' && hero.lateStart > 0 && company.people.length > 0;
  if (!round && !isLate && whyIllegalTiming(board, hero)) return undefined;
  const claim = round ? undefined : nextClaim(board, hero, view);
  if (claim) return claim;

  const survey = new Survey(withoutLies(board), hero);
  const { clues, trust } = beliefOf(survey);
  if (trust && !round && !isLate && !whyIllegalAction(board, hero, trust)) return trust;
  const distrusted = provenLiars(board).filter((seat) => seat !== hero.seat);
  const outlook = {
    clues,
    favoured: company.people,
    distrusted,
    isSelfish: view.secrets?.role === 'spy',
    asked: placeAsked(board, company),
    taken: tasksTaken(board, company),
  };
  const called = answerToCalls(board, hero, company);
  const professed: BotGoal = called === 'out' ? { purpose: 'home' } : goalOf(survey, outlook);
  const goal: BotGoal =
    view.secrets?.role === 'spy' && isTimeToRun(survey) ? { purpose: 'home' } : professed;
  if (round) return finishRound(survey, round, goal, outlook);
  if (typeof called === 'object' && !isLate) return called;
  if (called === 'stay') return undefined;
  const word = announcement(board, hero, professed, company);
  if (word || isLate) return word;

  const mayAct =
    (hero.stock.cube + hero.stock.adrenaline > 0 || heroesIn(board, hero.cell).length > 1) &&
    (!hero.done || hasNews(board, hero, goal));
  const action = mayAct ? nextAction(survey, goal, outlook, company.now) : undefined;
  if (action && action !== 'hold') return action;
  // To be done keeps a hold on an Exit, and lets the people end the clock when they like.
  const staysAlert = action === 'hold' && (!hero.holdsExit || isInCombat(board, hero));
  if (hero.done || staysAlert) return undefined;
  const chore = hasClock(board) ? undefined : recovery(board, hero, company.people.length > 0);
  return chore ?? { type: 'done', done: true };
}

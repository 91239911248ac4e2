import type { Board, Hero, Round } from '../board.ts';
import { suggestedSpending } from '../combat/best-outcomes.ts';
import { attackBy, foesOf, isInCombat } from '../combat/combat.ts';
import { attackersAfter } from '../combat/outcomes.ts';
import { whyIllegalFlight } from '../combat/round-legality.ts';
import { type Action, type Command, isMovement } from '../commands.ts';
import { whyIllegalAction } from '../legality.ts';
import { ADRENALINE_CUBES } from '../limits.ts';
import { gridDistance } from '../map/grid.ts';
import { heroAt, heroesInside } from '../map/occupants.ts';
import { hasClock } from '../turn/clock.ts';
import { type BotGoal, exitsAssigned, type Outlook } from './goals.ts';
import { PositionWorth } from './position-worth.ts';
import { bestMend, bestOutcome } from './rounds.ts';
import { planTurn } from './search/plan.ts';
import { Survey } from './survey.ts';
import { giftFrom, hasPartner, joiningThrow } from './teamwork.ts';

/** A hero who waits in a fight gives up when the clock has this long to run. */
const TIME_TO_FLEE_MS = 6000;
const DAMAGE_WORTH_SMOKE = 3;

/** Whether the others who go to an Exit are on it, could still get there in this turn, or cannot. */
function partnersAt(survey: Survey, outlook: Outlook): 'posted' | 'coming' | 'late' {
  const { board, hero } = survey;
  const partners = [...exitsAssigned(survey, outlook)].filter(([seat]) => seat !== hero.seat);
  const states = partners.map(([seat, exit]) => {
    const partner = heroAt(board, seat);
    const steps = gridDistance(partner.cell, exit);
    const needed = steps + (partner.holdsExit ? 0 : survey.at(exit).face.pack ? 2 : 1);
    if (partner.stock.cube + partner.stock.adrenaline * ADRENALINE_CUBES < needed) return 'late';
    return steps === 0 ? 'posted' : partner.done ? 'late' : 'coming';
  });
  return states.includes('late') ? 'late' : states.includes('coming') ? 'coming' : 'posted';
}

/** With no clock, a hero who waits in a fight gives up once nobody else is still on the way. */
function isTimeUp(board: Board, hero: Hero, now: number): boolean {
  if (hasClock(board)) return now > board.clockEndsAt - TIME_TO_FLEE_MS;
  return heroesInside(board).every(
    ({ seat, done, holdsExit }) => seat === hero.seat || done || holdsExit,
  );
}

/** Actions that are plainly right, and so need no plan. */
function obviousAction(board: Board, hero: Hero): Action | undefined {
  const isOutmatched = attackBy(board, foesOf(board, hero)).damage >= DAMAGE_WORTH_SMOKE;
  const actions: Action[] = [{ type: 'shutDown' }];
  if (isOutmatched) actions.unshift({ type: 'useSmoke' });
  return actions.find((action) => !whyIllegalAction(board, hero, action));
}

/** The next action under the clock; or to `hold` an Exit for the others; or nothing more this turn. */
export function nextAction(
  survey: Survey,
  goal: BotGoal,
  outlook: Outlook,
  now: number,
): Action | 'hold' | undefined {
  const { board, hero } = survey;
  const obvious =
    obviousAction(board, hero) ?? joiningThrow(board, hero) ?? giftFrom(survey, goal, outlook);
  if (obvious) return obvious;
  const mustFlee = isInCombat(board, hero) && isTimeUp(board, hero, now);
  const partners = goal.purpose === 'exit' ? partnersAt(survey, outlook) : 'late';
  if (goal.purpose === 'exit' && hero.cell === goal.cell && partners !== 'late') {
    const mayActivate = !whyIllegalAction(board, hero, { type: 'activate' });
    // A person is shown that the Exit is held. Under a clock, bots can wait until the cube counts.
    const showsIt = outlook.favoured.length > 0 || !hasClock(board);
    if (mayActivate && (partners === 'posted' || (showsIt && !mustFlee)))
      return { type: 'activate' };
    if ((hero.holdsExit || mayActivate) && !mustFlee) return 'hold';
  }
  const mayOpen = partners !== 'late' && !mustFlee && !hero.holdsExit;
  const [action] = planTurn(new PositionWorth(survey, goal, outlook, mayOpen));
  if (!action || whyIllegalAction(board, hero, action)) return undefined;
  return action.type === 'fight' ? { ...action, joint: hasPartner(board, hero, outlook) } : action;
}

/** Mends a throw if that pays, spends it, and flees at once from a counter-attack. */
export function finishRound(
  { board, hero }: Survey,
  round: Round,
  goal: BotGoal,
  outlook: Outlook,
): Command {
  if (round.kind === 'duel') return suggestedSpending(board, round);
  const mend = bestMend(board, hero, round);
  if (mend) return mend;
  const { outcome } = bestOutcome(board, hero, round);
  const spend = { type: 'spend', ...outcome } as const;
  if (attackersAfter(board, round, outcome).length === 0 || whyIllegalFlight(board, hero, round))
    return spend;
  const alive = Object.entries(board.creatures).filter(([id]) => !outcome.kills.includes(id));
  const after = { ...board, creatures: Object.fromEntries(alive) };
  const survey = new Survey(after, { ...hero, dodged: outcome.dodges });
  const [flee] = planTurn(new PositionWorth(survey, goal, outlook, false), false);
  const moves = flee && isMovement(flee);
  return moves && !whyIllegalFlight(board, hero, round, flee) ? { ...spend, flee } : spend;
}

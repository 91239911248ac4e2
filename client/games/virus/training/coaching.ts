import { words } from '#client/wording/virus.ts';
import type { Board, Hero, Round, Training } from '#shared/virus/board.ts';
import { foesOf, isInCombat, roundOf } from '#shared/virus/combat.ts';
import type { Cell } from '#shared/virus/grid.ts';
import { labOpenings } from '#shared/virus/labs.ts';
import { judgeAction } from '#shared/virus/legality/judge.ts';
import { healthOf } from '#shared/virus/occupants.ts';
import { bestOutcomes } from '#shared/virus/outcomes.ts';
import type { Prompt } from '#shared/virus/prompts.ts';
import { woundsOnLeaving } from '#shared/virus/tolls.ts';
import { WAY_OUT } from '#shared/virus/way-out.ts';
import type { Model } from '../model.ts';
import { goalOf, nextCell } from './directions.ts';

const { coach } = words;
const FIGHT_STEP = 2;

/** What the coach says now, and the cell or the button's key that it points at. */
export interface Coaching {
  text: string;
  cell?: Cell;
  keys?: string;
}

/** All that the coach goes by. */
export interface Situation {
  board: Board;
  hero: Hero;
  prompt?: Prompt;
  /** The cell that awaits its card. */
  exploring?: Cell;
  /** A throw's outcome has been chosen to flee with. */
  fleeing?: boolean;
}

function atGoal({ board, hero }: Situation, step: number): Coaching {
  if (step === 1)
    return hero.holdsExit ? { text: coach.holding } : { text: coach.activate, keys: 'A' };
  const lies = board.antidote.cell === hero.cell;
  if (lies && judgeAction(board, hero, { type: 'takeAntidote' }))
    return { text: coach.noCubes, keys: 'E' };
  if (lies) return { text: coach.take, keys: 'T' };
  if (board.antidote.carrier === undefined) return { text: coach.wait, keys: 'E' };
  return { text: coach.leave, cell: WAY_OUT, keys: 'Enter' };
}

/** After the lesson on fighting, a throw that does not clear the room is spent on getting out of it. */
function afterThrow(
  { board, hero }: Situation,
  round: Round,
  step: number,
  onward?: Cell,
): Coaching {
  if (step === FIGHT_STEP) return { text: coach.firstOutcome, keys: '1' };
  const clears = bestOutcomes(board, round)[0].kills.length >= foesOf(board, hero).length;
  const canFlee = round.kind === 'melee' && onward && hero.stock.cube > 0;
  return clears || !canFlee ? { text: coach.outcome, keys: '1' } : { text: coach.flee, keys: 'Z' };
}

function inFight({ board, hero }: Situation, step: number, onward?: Cell): Coaching {
  if (step === FIGHT_STEP) return { text: coach.firstThrow, keys: 'Enter' };
  // A throw that leaves no cube to walk on with only puts the wounds off.
  if (hero.stock.cube > 2 && hero.stock.bullet > 1) return { text: coach.fight, keys: 'Enter' };
  const survives = woundsOnLeaving(board, hero) < healthOf(hero);
  return onward && survives
    ? { text: coach.unarmed, cell: onward }
    : { text: coach.stand, keys: 'E' };
}

function underTheClock(situation: Situation, training: Training): Coaching {
  const { board, hero, exploring, fleeing } = situation;
  const { step, passed, fought } = training;
  const [goal, round] = [goalOf(board, hero, training), roundOf(board, hero.seat)];
  const cell = goal && nextCell(board, hero, goal);
  const finishesLab = (to?: Cell): boolean =>
    step === 3 && labOpenings(board).some((one) => one.cell === to);
  if (exploring) return { text: finishesLab(exploring) ? coach.labCard : coach.card };
  if (fleeing) return { text: coach.fleeTo, cell };
  if (round) return afterThrow(situation, round, step, cell);
  if (hero.done) return { text: coach.done };
  if (passed) return { text: coach.passed[step] ?? '', keys: 'E' };
  if (step === FIGHT_STEP && fought[hero.seat]) return { text: coach.wait, keys: 'E' };
  if (hero.stock.cube === 0) return { text: coach.noCubes, keys: 'E' };
  if (goal === hero.cell && step !== FIGHT_STEP) return atGoal(situation, step);
  if (isInCombat(board, hero)) return inFight(situation, step, cell);
  if (!cell) return { text: coach.blocked, keys: 'E' };
  if (board.rooms[cell]) return { text: coach.walk[step] ?? '', cell };
  return { text: finishesLab(cell) ? coach.labCell : coach.explore, cell };
}

export function coachingIn(situation: Situation): Coaching | undefined {
  const { board, hero, prompt } = situation;
  const { training, phase } = board;
  if (!training || hero.status !== 'inside' || phase === 'ended') return undefined;
  if (prompt?.kind === 'ready')
    return { text: coach.briefings[training.step] ?? '', keys: 'Enter' };
  if (prompt)
    return {
      text: coach.prompts[prompt.kind] ?? coach.suggestion,
      keys: prompt.kind === 'deepWound' ? 'V' : 'Enter',
    };
  if (phase === 'realTime' || roundOf(board, hero.seat)) return underTheClock(situation, training);
  return { text: phase === 'countdown' ? coach.countdown : coach.others };
}

export function coachingOf(model: Model): Coaching | undefined {
  const [board, hero, intent] = [model.board.value, model.hero.value, model.intent.value];
  const exploring = intent.kind === 'explore' ? intent.to : undefined;
  return (
    hero &&
    coachingIn({
      board,
      hero,
      prompt: model.prompt.value,
      exploring,
      fleeing: !!model.fleeingWith.value,
    })
  );
}
